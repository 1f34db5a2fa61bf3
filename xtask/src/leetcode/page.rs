//! A LeetCode page as text: its number, title, examples and starter code.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::starter_code;
use crate::import::Draft;
use crate::text::cut;

/// What stands right under the title.
const LABELS: [&str; 5] = ["Solved", "Attempted", "Easy", "Medium", "Hard"];

/// Whether `text` has an example or starter code, as LeetCode writes them.
pub(crate) fn is_page(text: &str) -> bool {
    ["Example", "Input", "Output"]
        .iter()
        .all(|word| text.lines().any(|line| line.trim().starts_with(word)))
        || starter_code::split(text).0.is_some()
}

pub(crate) fn read(text: &str) -> Result<Draft> {
    let (starter_code, lines) = starter_code::split(text);
    let lines: Vec<&str> =
        lines.iter().map(|line| line.trim()).filter(|line| !line.is_empty()).collect();
    let mut draft = Draft { starter_code, ..Draft::default() };
    let starts: Vec<usize> =
        (0..lines.len()).filter(|&index| after(lines[index], "Input").is_some()).collect();
    let statement = &lines[..starts.first().copied().unwrap_or(lines.len())];
    read_title(statement, &mut draft);

    for (index, &start) in starts.iter().enumerate() {
        let example = &lines[start..starts.get(index + 1).copied().unwrap_or(lines.len())];
        let sample = read_example(example)
            .with_context(|| format!("example {} cannot be read", index + 1))?;
        draft.samples.push(sample);
    }
    ensure!(
        !starts.is_empty() || draft.starter_code.is_some(),
        "there is no example: no line starts with `Input`\n\
         help: select the whole problem page, copy it, and paste it into the file with the starter code"
    );
    let mut warn = |text: &str| draft.warnings.push(text.to_owned());
    if starts.is_empty() {
        warn(
            "the text has no example\nhelp: add cases/1.in and cases/1.out, or run `new --from` again",
        );
    }
    match &draft.starter_code {
        None => warn(
            "the text has no Rust starter code\nhelp: paste it into main.rs, in place of `impl Solution`",
        ),
        Some(code) if code.matches('{').count() != code.matches('}').count() => {
            warn("the starter code is not whole\nhelp: paste it into main.rs again")
        }
        Some(_) => {}
    }
    draft.any_order = statement.iter().any(|line| line.contains("in any order"));
    if draft.any_order {
        warn(
            "the statement says `in any order`, so problem.toml has any_order = \"outer\"\n\
             help: make that \"nested\" if the inner lists may be reordered too",
        );
    }
    Ok(draft)
}

fn read_title(statement: &[&str], draft: &mut Draft) {
    // The statement may hold numbered lists, so only the title's own place counts.
    let label = statement.iter().position(|line| LABELS.contains(line));
    let Some(line) = statement.get(label.map_or(0, |label| label.saturating_sub(1))) else {
        return;
    };
    match line.split_once(". ").filter(|(number, _)| number.parse::<u32>().is_ok()) {
        Some((number, title)) => {
            (draft.number, draft.title) = (Some(number.to_owned()), Some(title.trim().to_owned()))
        }
        None => draft.title = label.filter(|&label| label > 0).map(|_| (*line).to_owned()),
    }
}

/// The rest of `line`, if it is `label` alone or starts with `label` and a colon.
fn after<'a>(line: &'a str, label: &str) -> Option<&'a str> {
    let rest = line.strip_prefix(label)?.trim_start();
    if rest.is_empty() { Some(rest) } else { rest.strip_prefix([':', '：']) }
}

fn read_example(lines: &[&str]) -> Result<(String, String)> {
    let middle = lines
        .iter()
        .position(|line| after(line, "Output").is_some())
        .context("it has no `Output`")?;
    let join = |lines: &[&str], label| {
        [after(lines[0], label).unwrap_or("")]
            .iter()
            .chain(&lines[1..])
            .copied()
            .collect::<Vec<_>>()
            .join("\n")
    };
    let (input, output) = (join(&lines[..middle], "Input"), join(&lines[middle..], "Output"));

    let (mut arguments, mut rest) = (String::new(), input.as_str());
    while !rest.trim().is_empty() {
        let (argument, remainder) = value(without_name(rest))?;
        arguments += &(argument + "\n");
        rest = remainder.trim_start().trim_start_matches(',');
    }
    let (answer, rest) = value(&output)?;
    let rest = rest.lines().next().unwrap_or("").trim();
    if let (Ok(length), Some(array)) = (answer.parse::<usize>(), rest.strip_prefix(',')) {
        // `2, nums = [1,2,_]` stands for its first two items.
        let items: Vec<Value> =
            serde_json::from_str(&value(&without_name(array).replace('_', "null"))?.0)?;
        return Ok((arguments, format!("{}\n", Value::from_iter(items.into_iter().take(length)))));
    }
    ensure!(
        rest.is_empty() || rest.starts_with("Explanation"),
        "its output goes on with `{}`",
        cut(rest, 40)
    );
    Ok((arguments, answer + "\n"))
}

/// `text` without a leading `name =`.
fn without_name(text: &str) -> &str {
    let after_name =
        text.trim_start().trim_start_matches(|it: char| it.is_alphanumeric() || it == '_');
    after_name.trim_start().strip_prefix('=').unwrap_or(text)
}

/// The JSON value that `text` starts with, spelt as there but without blanks, and the text after it.
fn value(text: &str) -> Result<(String, &str)> {
    let text = text.trim_start();
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    let Some(Ok(_)) = values.next() else {
        bail!(
            "`{}` is not a value in LeetCode's format\nhelp: mend that example in the text, or take it out",
            cut(text.lines().next().unwrap_or(""), 40)
        );
    };
    let (spelt, rest) = text.split_at(values.byte_offset());
    let (mut in_string, mut escaped) = (false, false);
    let keep = |&letter: &char| {
        in_string ^= letter == '"' && !escaped;
        escaped = letter == '\\' && !escaped;
        in_string || !letter.is_whitespace()
    };
    Ok((spelt.chars().filter(keep).collect(), rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_form_of_example() {
        for (example, input, answer) in [
            (
                "Input: a = [5, 1], b = -9\n\nOutput: 2.50000\nExplanation: 1",
                "[5,1]\n-9\n",
                "2.50000\n",
            ),
            (
                "Input: g = [\n  [\"1\"],\n  [\"0\"]\n]\nOutput: [\n1]",
                "[[\"1\"],[\"0\"]]\n",
                "[1]\n",
            ),
            (
                r#"Input: s = "a, t = \" ]", t = ""
                Output: true"#,
                "\"a, t = \\\" ]\"\n\"\"\n",
                "true\n",
            ),
            ("Input: nums = [1,1,2]\nOutput: 2, nums = [1,2,_]", "[1,1,2]\n", "[1,2]\n"),
            (
                "Input\n[\"A\", \"b\"]\n[[], [1]]\nOutput\n[null, 2.0]\n\nExplanation",
                "[\"A\",\"b\"]\n[[],[1]]\n",
                "[null,2.0]\n",
            ),
        ] {
            let draft = read(&format!("Example 1:\n{example}\nConstraints:\n1 <= n\n")).unwrap();
            assert_eq!(draft.samples, [(input.to_owned(), answer.to_owned())]);
        }
    }

    #[test]
    fn a_numbered_list_is_not_the_title() {
        let page = "Pairs\nSolved\nEasy\nRules:\n1. Be kind.\nInput: n = 1\nOutput: 1\n";
        let draft = read(page).unwrap();
        assert_eq!((draft.number, draft.title.as_deref()), (None, Some("Pairs")));
        assert_eq!(read(&format!("7. {page}")).unwrap().number.as_deref(), Some("7"));
    }

    #[test]
    fn starter_code_gets_bodies_and_loses_its_dangling_comment() {
        let code = "struct A {\n\n}\n/** \n * Hint\n */\nimpl A {\n\n    fn new() -> Self {\n        \n    }\n    fn b(&self) -> i32 {}\n}\n/**\n * let a = A::new();\n */\n";
        let tidied = "struct A {\n}\n\nimpl A {\n    fn new() -> Self {\n        todo!()\n    }\n\n    fn b(&self) -> i32 { todo!() }\n}\n";
        let page = "3. Sum\nInput: n = 1\nOutput: 1\n";
        for text in [[code, page].concat(), [page, code].concat()] {
            let draft = read(&text).unwrap();
            assert_eq!(
                (draft.starter_code.as_deref(), draft.number.as_deref()),
                (Some(tidied), Some("3"))
            );
        }
    }

    #[test]
    fn an_example_that_is_not_json_is_refused() {
        let error = read("Input: s = “a”\nOutput: 1\n").unwrap_err();
        assert!(format!("{error:#}").starts_with("example 1 cannot be read: `“a”` is not a value"));
    }
}
