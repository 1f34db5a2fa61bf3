//! Whatever a user copies from LeetCode: a description, starter code, a result panel, or all of them.
//! The site's own record of a problem comes to the same.

use std::path::Path;

use anyhow::{Result, ensure};
use toml_edit::{DocumentMut, value};

use super::examples::{self, Example};
use super::record::{self, Record, Submitted};
use super::signatures::Outline;
use super::statement::{self, Freedom};
use super::{bounds, guess, shapes, skeleton, starter_code, starter_signature, text};
use crate::common::config::problem::AnyOrder;
use crate::common::files::{list, shown, write_atomically};
use crate::common::text::read_text;

/// What stands right under the title.
const LABELS: [&str; 10] =
    ["Solved", "Attempted", "Easy", "Medium", "Hard", "已解答", "尝试过", "简单", "中等", "困难"];

/// The site adds this to what is copied during a contest.
const WATERMARK: &str = "©leetcode";

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Page {
    pub number: Option<String>,
    /// What names a problem of a live contest, which has no number yet.
    pub slug: Option<String>,
    pub title: Option<String>,
    pub url: Option<String>,
    pub tags: Vec<String>,
    pub warnings: Vec<String>,
    starter_code: Option<String>,
    examples: Vec<Example>,
    freedom: Freedom,
    bounds: Option<String>,
}

fn lines_of<'a>(prose: &[&'a str]) -> Vec<&'a str> {
    prose.iter().map(|line| line.trim()).filter(|line| !line.is_empty()).collect()
}

/// Whether `text` has an example or starter code, as LeetCode writes them.
pub(crate) fn is_page(text: &str) -> bool {
    let (code, prose) = starter_code::split(text);
    let lines = lines_of(&prose);
    let is_mark = |line: &&str| {
        ["Example", "示例", "Expected", "预期结果"].iter().any(|it| line.starts_with(it))
    };
    record::is_record(text)
        || code.is_some()
        || lines.iter().any(is_mark)
            && !examples::starts(&lines).is_empty()
            && examples::has_output(&lines)
}

impl Page {
    pub(crate) fn read(text: &str) -> Result<Self> {
        if record::is_record(text) {
            return Record::read(text).map(Self::of_record);
        }
        let text = text.replace(WATERMARK, "\n");
        let (starter_code, prose) = starter_code::split(&text);
        let lines = lines_of(&prose);
        let starts = examples::starts(&lines);
        let mut page = Self { starter_code, ..Self::default() };
        let (rules, rest) = lines.split_at(starts.first().copied().unwrap_or(lines.len()));
        page.read_title(rules);
        ensure!(
            !starts.is_empty() || page.starter_code.is_some() || page.title.is_some(),
            "there is no example: no line starts with `Input`\n\
             help: select the problem's whole description, and copy it"
        );
        for (index, &start) in starts.iter().enumerate() {
            let end = starts.get(index + 1).copied().unwrap_or(lines.len());
            let before = &lines[index.checked_sub(1).map_or(0, |last| starts[last])..start];
            let example = examples::read(&lines[start..end], before);
            page.add_example(example, &format!("example {}", index + 1));
        }
        // The examples may differ in the order of their arguments.
        let first = page.examples.first().map_or(&[][..], |example| &example.arguments);
        page.arrange(&Vec::from_iter(first.iter().filter_map(|argument| argument.name.clone())));
        if let Some(code) = page.starter_code.clone() {
            page.arrange(&value_names(&code));
            if code.matches('{').count() != code.matches('}').count() {
                page.warn("the starter code is not whole\nhelp: paste it into main.rs again");
            }
        }
        page.read_rules(rules, rest);
        Ok(page)
    }

    fn of_record(record: Record) -> Self {
        let starter_code = record.starter_code.and_then(|code| starter_code::split(&code).0);
        let is_fit = |it: &String| {
            it.len() < 20
                && !it.starts_with('Q')
                && it.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
        };
        let mut page = Self {
            number: record
                .number
                .map(|it| it.replace(' ', "_"))
                .filter(|it| !it.is_empty() && is_fit(it)),
            slug: record
                .url
                .as_deref()
                .and_then(|url| slug(url.split("/problems/").nth(1)?.split('/').next()?)),
            title: record.title,
            url: record.url,
            tags: record.tags,
            starter_code,
            ..Self::default()
        };
        let lines = lines_of(&Vec::from_iter(record.statement.lines()));
        let starts = examples::starts(&lines);
        let ends = starts.iter().skip(1).copied().chain([lines.len()]);
        let sections =
            Vec::from_iter(starts.iter().zip(ends).map(|(&start, end)| &lines[start..end]));
        for (index, example) in
            examples::with_inputs(&sections, &record.inputs).into_iter().enumerate()
        {
            page.add_example(example, &format!("example {}", index + 1));
        }
        if page.title.is_some() && page.starter_code.is_none() {
            page.warn("LeetCode has no Rust starter code for this problem, and may not take Rust");
        }
        page.arrange(&value_names(page.own_code().unwrap_or("")));
        let (rules, rest) = lines.split_at(starts.first().copied().unwrap_or(lines.len()));
        page.read_rules(rules, rest);
        match record.submission {
            Some(Submitted::Failed { input, expected }) => {
                page.add_example(examples::of_failure(&input, &expected), "the failing case");
            }
            Some(Submitted::Unreadable) => page.warn(
                "LeetCode gave no failing case with its expected value for this submission\n\
                 help: if the page shows one, copy the result panel, and run `pasteup new` for this problem",
            ),
            Some(Submitted::NoFailingCase) | None => {}
        }
        page
    }

    fn add_example(&mut self, example: Result<Example>, name: &str) {
        match example {
            Ok(example) => self.examples.push(example),
            Err(cause) => {
                self.warn(&format!("{name} is left out: {cause}\nhelp: add it by hand in cases/"))
            }
        }
    }

    /// Whether it is what a user copies before solving: its code, if any, has no body yet.
    pub(crate) fn is_unsolved(&self) -> bool {
        self.starter_code.as_deref().is_none_or(starter_code::is_untouched)
    }

    /// The starter code that the text holds.
    pub(crate) fn own_code(&self) -> Option<&str> {
        self.starter_code.as_deref()
    }

    /// The starter code, or a guess at it.
    pub(crate) fn code(&self) -> Option<String> {
        self.starter_code
            .clone()
            .or_else(|| guess::starter_code(self.title.as_deref(), &self.examples))
    }

    /// The examples, as the texts of case files.
    pub(crate) fn samples(&self) -> Vec<(String, String)> {
        let sample = |it: &Example| (input_text(&it.arguments), format!("{}\n", it.answer));
        self.examples.iter().map(sample).collect()
    }

    /// Joins the page with what earlier calls left in `folder`, which need not exist, and warns of
    /// what is still missing. The starter code replaces only code that pasteup made up.
    pub(crate) fn join(&mut self, folder: &Path) -> Result<()> {
        let file = folder.join("main.rs");
        let mut source = match file.exists() {
            true => read_text(&file)?,
            false => starter_code::solution(self.code().as_deref()),
        };
        if file.exists() {
            let is_news = self.starter_code.is_some() || !skeleton::is_guessed(&source);
            match (self.code().filter(|_| is_news), starter_code::before_made_up_code(&source)) {
                (Some(code), Some(opening)) => {
                    rearrange_cases(
                        &folder.join("cases"),
                        &value_names(&source),
                        &value_names(&code),
                    )?;
                    source = opening.to_owned() + &code;
                    write_atomically(&file, source.as_bytes())?;
                }
                (Some(code), None) if skeleton::is_guessed(&source) => self.warn(&format!(
                    "{} has your code under a guessed signature, and is left as it is\n\
                     help: delete the `Guessed` comment, and change the signature to this:\n{code}",
                    shown(&file)
                )),
                _ => {}
            }
        }
        self.arrange(&value_names(&source));
        if self.starter_code.is_none() && starter_code::before_made_up_code(&source).is_some() {
            self.warn(
                "the text has no Rust starter code, so the signature in main.rs is a guess\n\
                 help: copy the starter code, and run the same command again",
            );
        }
        if self.examples.is_empty() && !folder.join("cases").exists() {
            self.warn("the text has no example\nhelp: copy the description, and run the same command again");
        }
        Ok(())
    }

    /// Sets the keys of `problem.toml` that the statement decides.
    pub(crate) fn write_config(&self, document: &mut DocumentMut) {
        match self.freedom {
            Freedom::None => {}
            Freedom::Order(AnyOrder::Outer) => document["any_order"] = value("outer"),
            Freedom::Order(AnyOrder::Nested) => document["any_order"] = value("nested"),
            Freedom::SeveralAnswers => document["several_answers"] = value(true),
        }
        if let Some(bounds) = &self.bounds {
            document["bounds"] = value(bounds);
        }
        if let Some(signature) = self.own_code().and_then(starter_signature::of_starter_code) {
            document["signature"] = value(signature);
        }
    }

    fn warn(&mut self, warning: &str) {
        self.warnings.push(warning.to_owned());
    }

    fn arrange(&mut self, names: &[String]) {
        self.examples.iter_mut().for_each(|example| text::arrange(&mut example.arguments, names));
    }

    fn read_title(&mut self, lines: &[&str]) {
        // The statement may hold numbered lists, so only the title's own place counts.
        let label = lines.iter().position(|line| LABELS.contains(line));
        let Some(line) = lines.get(label.map_or(0, |label| label.saturating_sub(1))) else {
            return;
        };
        let is_number = |word: &str| word.trim_start_matches('Q').parse::<u32>().is_ok();
        let Some((number, title)) = line.split_once(". ").filter(|(number, _)| is_number(number))
        else {
            self.title = label.filter(|&label| label > 0).map(|_| (*line).to_owned());
            return;
        };
        self.title = Some(title.trim().to_owned());
        if number.starts_with('Q') {
            self.slug = slug(title);
        } else {
            self.number = Some(number.to_owned());
        }
    }

    fn read_rules(&mut self, rules: &[&str], rest: &[&str]) {
        let plain = self.examples.iter().filter(|example| !example.is_design());
        let results: Vec<&str> = plain.map(|example| example.answer.as_str()).collect();
        let number = self.number.as_ref().and_then(|number| number.parse().ok());
        self.freedom = statement::freedom(number, rules, rest, &results);
        self.bounds = bounds::of_statement(rules, rest);
        match self.freedom {
            Freedom::None => {}
            Freedom::Order(order) => {
                let (value, help) = match order {
                    AnyOrder::Outer => {
                        ("\"outer\"", "\"nested\" if the inner lists may be reordered too")
                    }
                    AnyOrder::Nested => {
                        ("\"nested\"", "\"outer\" if each inner list must keep its order")
                    }
                };
                self.warn(&format!(
                    "the answer may come in any order, so problem.toml has any_order = {value}\n\
                     help: make that {help}"
                ));
            }
            Freedom::SeveralAnswers => self.warn(super::answers::SEVERAL_ANSWERS),
        }
    }
}

/// The name of a problem that has no number yet.
fn slug(title: &str) -> Option<String> {
    let words = title.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let slug = Vec::from_iter(words).join("_").to_lowercase();
    // Two problems may differ only in a last `i` or `ii`.
    let (start, end) = slug.split_at(slug.len().min(60));
    Some(format!("{start}{}", &end[end.len().saturating_sub(20)..])).filter(|it| !it.is_empty())
}

fn value_names(source: &str) -> Vec<String> {
    shapes::value_names(&Outline::read(source).unwrap_or_default())
}

fn input_text(arguments: &[text::Argument]) -> String {
    arguments.iter().map(|argument| format!("{}\n", argument.value)).collect()
}

/// Moves the values in the cases in `folder` from the order of the names `old` to that of `new`.
fn rearrange_cases(folder: &Path, old: &[String], new: &[String]) -> Result<()> {
    for (_, file) in list(folder)?.into_iter().filter(|(name, _)| name.ends_with(".in")) {
        let Ok(mut arguments) = text::arguments(&read_text(&file)?) else { continue };
        if arguments.len() != old.len() || arguments.iter().any(|argument| argument.name.is_some())
        {
            continue;
        }
        let before = input_text(&arguments);
        arguments
            .iter_mut()
            .zip(old)
            .for_each(|(argument, name)| argument.name = Some(name.clone()));
        text::arrange(&mut arguments, new);
        if input_text(&arguments) != before {
            write_atomically(&file, input_text(&arguments).as_bytes())?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests;
