//! The site's own JSON: a question, the result of a submission, or both.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;

use super::html::visible_text;

const HELP: &str =
    "help: copy the page's description and starter code, and run `pasteup new leetcode`";

/// `status_code` of an accepted submission, and of one that does not compile.
const WITHOUT_FAILING_CASE: [u64; 2] = [10, 20];

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Question {
    question_frontend_id: Option<Value>,
    title: Option<String>,
    title_slug: Option<String>,
    translated_title: Option<String>,
    content: Option<String>,
    translated_content: Option<String>,
    code_snippets: Option<Vec<Snippet>>,
    example_testcase_list: Option<Vec<String>>,
    topic_tags: Option<Vec<Tag>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Snippet {
    lang_slug: String,
    code: String,
}

#[derive(Deserialize)]
struct Tag {
    slug: Option<String>,
    name: Option<String>,
}

/// What the site has said of one problem.
pub(super) struct Record {
    /// As the site shows it. A live contest's problems get theirs afterwards.
    pub number: Option<String>,
    pub title: Option<String>,
    pub url: Option<String>,
    pub statement: String,
    pub starter_code: Option<String>,
    /// The examples' inputs, one argument a line.
    pub inputs: Vec<String>,
    pub tags: Vec<String>,
    pub submission: Option<Submitted>,
}

/// How a submission did.
pub(super) enum Submitted {
    NoFailingCase,
    Failed { input: String, expected: String },
    Unreadable,
}

pub(super) fn is_record(text: &str) -> bool {
    text.trim_start()
        .strip_prefix('{')
        .is_some_and(|rest| rest.trim_start().starts_with(['"', '}']))
}

impl Record {
    pub(super) fn read(text: &str) -> Result<Self> {
        let unexpected = || format!("LeetCode's reply is not as expected\n{HELP}");
        let reply: Value = serde_json::from_str(text).context("it is not whole JSON")?;
        let at = |pointer: &str| reply.pointer(pointer).filter(|it| it.is_object());
        let live = at("/data/contestQuestion/question");
        let bare = at("").filter(|it| it.get("titleSlug").is_some());
        let result = at("").filter(|it| it.get("status_code").is_some());
        let result = result.or(at("/data/submissionDetails"));
        let question = match live.or(at("/data/question")).or(bare) {
            Some(question) => Question::deserialize(question).ok(),
            None => result.map(|_| Question::default()),
        };
        let question = question.with_context(unexpected)?;
        ensure!(question.title.is_some() || result.is_some(), unexpected());

        let [english, translated] = [&question.content, &question.translated_content]
            .map(|it| visible_text(it.as_deref().unwrap_or("")));
        // On leetcode.cn, the English text may only say that there is none.
        let has_english = english.contains("Output") || translated.trim().is_empty();
        let host = if translated.trim().is_empty() { "leetcode.com" } else { "leetcode.cn" };
        let statement = if has_english { english } else { translated };
        let snippets = question.code_snippets.unwrap_or_default();
        ensure!(
            !statement.trim().is_empty() || !snippets.is_empty() || result.is_some(),
            "LeetCode gave neither a statement nor starter code: the problem may be locked\n{HELP}"
        );
        let number = question.question_frontend_id.filter(|_| live.is_none());
        let page = question.title_slug.map(|slug| format!("https://{host}/problems/{slug}/"));
        let tags = question.topic_tags.into_iter().flatten();
        Ok(Self {
            number: number.map(|it| it.as_str().map_or(it.to_string(), str::to_owned)),
            title: question.translated_title.filter(|_| !has_english).or(question.title),
            url: reply["url"].as_str().map(str::to_owned).or(page),
            statement,
            starter_code: snippets.into_iter().find(|it| it.lang_slug == "rust").map(|it| it.code),
            inputs: question.example_testcase_list.unwrap_or_default(),
            tags: tags.filter_map(|tag| tag.slug.or(tag.name)).collect(),
            submission: result.or(at("/submission")).map(submitted),
        })
    }
}

fn submitted(result: &Value) -> Submitted {
    let text = |keys: [&str; 2]| {
        let text = keys.iter().find_map(|key| result[key].as_str());
        text.filter(|it| !it.is_empty()).map(str::to_owned)
    };
    let status = result["status_code"].as_u64().or(result["statusCode"].as_u64());
    match (text(["last_testcase", "lastTestcase"]), text(["expected_output", "expectedOutput"])) {
        _ if status.is_some_and(|it| WITHOUT_FAILING_CASE.contains(&it)) => {
            Submitted::NoFailingCase
        }
        (Some(input), Some(expected)) => Submitted::Failed { input, expected },
        _ => Submitted::Unreadable,
    }
}
