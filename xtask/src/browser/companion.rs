//! What the Competitive Companion extension posts.

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::common::config::problem::NamedFiles;
use crate::common::files::is_plain_name;
use crate::common::text::read_text_from;
use crate::workspace::import::{Draft, has_many_tests};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Body {
    name: String,
    url: Option<String>,
    group: Option<String>,
    batch: Option<Batch>,
    test_type: Option<String>,
    interactive: Option<bool>,
    memory_limit: Option<f64>,
    time_limit: Option<f64>,
    tests: Option<Vec<SampleTest>>,
    input: Option<Channel>,
    output: Option<Channel>,
}

/// The problems that one click has sent.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Batch {
    pub id: String,
    pub size: usize,
}

#[derive(Deserialize)]
struct SampleTest {
    input: String,
    output: String,
}

#[derive(Deserialize)]
struct Channel {
    #[serde(rename = "type")]
    kind: String,
    #[serde(rename = "fileName")]
    file_name: Option<String>,
}

pub(super) fn read(body: &[u8]) -> Result<(Draft, Option<Batch>)> {
    let parse = || anyhow::Ok(serde_json::from_str::<Body>(&read_text_from(body)?)?);
    let body = parse().context("the body is not a problem from Competitive Companion")?;
    let normalised = |text: &str| read_text_from(text.as_bytes());
    let samples =
        body.tests.iter().flatten().map(|it| Ok((normalised(&it.input)?, normalised(&it.output)?)));
    let samples: Vec<_> = samples.collect::<Result<_>>()?;
    let mut warnings = Vec::new();
    let [input, output] = [body.input, body.output].map(|channel| {
        let channel = channel.filter(|it| !it.kind.starts_with("std"))?;
        let name = channel.file_name.filter(|name| is_plain_name(name));
        if name.is_none() {
            let warning = "the judge uses a file, and the post gives no plain name for it\n\
                           help: set input_file or output_file in problem.toml";
            warnings.push(warning.to_owned());
        }
        name
    });
    if [body.time_limit, body.memory_limit].iter().any(|limit| limit.is_none_or(|it| it < 1.0)) {
        warnings.push("the post lacks a limit\nhelp: set it in problem.toml".to_owned());
    }
    // A group is `<judge>`, or `<judge> - <contest>`.
    let group = body.group.as_deref().map(|group| group.split_once(" - ").map_or(group, |it| it.1));
    let is_contest = body.batch.as_ref().is_some_and(|batch| batch.size > 1);
    let draft = Draft {
        group: is_contest.then(|| group.unwrap_or("contest").to_owned()),
        is_multi: body.test_type.as_deref() == Some("multiNumber") || has_many_tests(&samples),
        is_interactive: body.interactive == Some(true),
        title: Some(body.name),
        url: body.url.filter(|url| !url.is_empty()),
        time_limit_ms: body.time_limit,
        memory_limit_mb: body.memory_limit,
        named_files: NamedFiles { input, output },
        samples,
        warnings,
        ..Draft::default()
    };
    Ok((draft, body.batch))
}
