//! The examples of a problem's page, and the case in a result panel.

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::Value;

use super::shapes;
use super::text::{self, Argument};
use crate::common::text::cut;

const INPUT: &[&str] = &["Input", "Last Executed Input", "输入", "最后执行的输入"];
const OUTPUT: &[&str] = &["Output", "输出"];
const EXPECTED: &[&str] = &["Expected", "预期结果", "期望结果", "预期输出"];
const EXPLANATION: &[&str] =
    &["Explanation", "Example", "Constraints", "解释", "示例", "提示", "说明"];

/// Lines that only a result panel has. The first four may follow its input.
const PANEL: &[&str] = &[
    "Stdout",
    "Use Testcase",
    "标准输出",
    "添加到测试用例",
    "Wrong Answer",
    "Runtime Error",
    "Time Limit Exceeded",
    "解答错误",
    "执行出错",
    "超出时间限制",
];

#[derive(Debug, PartialEq)]
pub(super) struct Example {
    pub arguments: Vec<Argument>,
    pub answer: String,
}

impl Example {
    /// Whether it is a list of calls, and a list of their arguments.
    pub(super) fn is_design(&self) -> bool {
        let [calls, arguments] = &self.arguments[..] else { return false };
        calls.name.is_none() && calls.value.starts_with("[\"") && arguments.value.starts_with("[[")
    }
}

/// Where each example starts in `lines`, which are trimmed and not empty.
pub(super) fn starts(lines: &[&str]) -> Vec<usize> {
    (0..lines.len()).filter(|&index| after(lines[index], INPUT).is_some()).collect()
}

pub(super) fn has_output(lines: &[&str]) -> bool {
    find(lines, OUTPUT).is_some()
}

/// Reads the example that `lines` start with. `before` is what stands between it and the last one.
pub(super) fn read(lines: &[&str], before: &[&str]) -> Result<Example> {
    let (output, expected) = (find(lines, OUTPUT), find(lines, EXPECTED));
    let end = [output, expected, find(lines, &PANEL[..4]), find(lines, EXPLANATION)];
    let end = end.into_iter().flatten().min().unwrap_or(lines.len());
    let arguments = text::arguments(&section(&lines[..end], INPUT))?;
    ensure!(!arguments.is_empty(), "it has no input");

    // In a result panel, `Output` is what the user's own solution gave.
    let has_lone_name =
        lines[0].chars().all(|it| it != '=') && lines.get(1).is_some_and(|it| it.ends_with('='));
    let is_panel = has_lone_name || find(lines, &PANEL[..4]).or(find(before, PANEL)).is_some();
    let answer = match (expected, output) {
        (Some(start), _) => section(&lines[start..], EXPECTED),
        (None, Some(start)) if !is_panel => section(&lines[start..], OUTPUT),
        _ if is_panel => {
            bail!("it is a result with no `Expected`, so its answer is unknown")
        }
        _ => bail!("it has no `Output`"),
    };
    Ok(Example { arguments, answer: self::answer(&answer)? })
}

/// The examples in a statement's `sections`, each with the one of the site's `inputs` that it shows.
/// The statement alone has the answers, but may give the values in another order, or in words.
pub(super) fn with_inputs(sections: &[&[&str]], inputs: &[String]) -> Vec<Result<Example>> {
    let inputs = Vec::from_iter(inputs.iter().map(|it| text::arguments(it).unwrap_or_default()));
    let sorted = |arguments: &[Argument]| {
        let mut values = Vec::from_iter(arguments.iter().map(|it| it.value.clone()));
        values.sort();
        values
    };
    let example = |(index, lines): (usize, &&[&str])| {
        let own = inputs.get(index).filter(|it| !it.is_empty() && inputs.len() == sections.len());
        match (read(lines, &[]), own) {
            (Ok(shown), Some(own)) if sorted(own) == sorted(&shown.arguments) => {
                let is_in_order = own.iter().zip(&shown.arguments).all(|(a, b)| a.value == b.value);
                Ok(if is_in_order { shown } else { Example { arguments: own.clone(), ..shown } })
            }
            (Ok(shown), own) if own.is_none_or(|it| it.len() == shown.arguments.len()) => Ok(shown),
            (shown, None) => shown,
            (_, Some(own)) => {
                let output = find(lines, OUTPUT).context("it has no `Output`")?;
                Ok(Example {
                    arguments: own.clone(),
                    answer: answer(&section(&lines[output..], OUTPUT))?,
                })
            }
        }
    };
    let mut examples = Vec::from_iter(sections.iter().enumerate().map(example));
    let unanswered = inputs.iter().skip(sections.len());
    examples.extend(unanswered.map(|_| Err(anyhow!("the statement does not give its answer"))));
    examples
}

/// The case that a submission failed on.
pub(super) fn of_failure(input: &str, expected: &str) -> Result<Example> {
    let is_cut = |text: &str| text.trim_end().ends_with("...");
    let whole = text::arguments(input).ok().zip(answer(expected).ok());
    let whole = whole.filter(|_| !is_cut(input) && !is_cut(expected));
    let (arguments, answer) = whole.context("LeetCode did not give the whole of it")?;
    Ok(Example { arguments, answer })
}

/// The answer that `output` starts with.
fn answer(output: &str) -> Result<String> {
    // One page says `Output:` twice.
    let output = after(output.trim_start(), OUTPUT).unwrap_or(output).trim_start();
    if let Some(sentence) = shapes::sentence(output) {
        return Ok(sentence.to_owned());
    }
    let counted = ["Return ", "返回"].iter().find_map(|word| output.strip_prefix(word));
    let (answer, rest) = text::value(counted.unwrap_or(output))?;
    if let Some(items) = answer.parse().ok().and_then(|length| prefix(length, rest)) {
        return Ok(items);
    }
    let rest = rest.lines().next().unwrap_or("").trim();
    ensure!(
        !rest.starts_with([',', '，', '[', '"'])
            && !rest.starts_with(|it: char| it.is_ascii_digit()),
        "its output goes on with `{}`",
        cut(rest, 40)
    );
    Ok(answer)
}

/// The first `length` items, where the text after an answer says what they must be: as in
/// `2, nums = [1,2,_]`, or in a sentence on "the first 2 characters".
fn prefix(length: usize, rest: &str) -> Option<String> {
    let array = match rest.trim_start_matches(' ').strip_prefix([',', '，']).map(text::name) {
        Some((Some(_), array)) => array,
        _ => {
            let is_about_prefix = |line: &&str| {
                line.contains("first") && line.contains("character") && line.contains("should be")
                    || line.contains("个字符应")
            };
            let sentence = rest.lines().find(is_about_prefix)?;
            &sentence[sentence.find('[')?..]
        }
    };
    let items: Vec<Value> = serde_json::from_str(&text::value(array).ok()?.0).ok()?;
    Some(Value::from(items.get(..length)?).to_string())
}

fn find(lines: &[&str], labels: &[&str]) -> Option<usize> {
    lines.iter().position(|line| after(line, labels).is_some())
}

/// `lines` as one text, without the label that they start with.
fn section(lines: &[&str], labels: &[&str]) -> String {
    let first = lines.first().and_then(|line| after(line, labels));
    first.into_iter().chain(lines.iter().skip(1).copied()).collect::<Vec<_>>().join("\n")
}

/// The rest of `line`, if it starts with a label that stands alone, or before a colon or a list.
fn after<'a>(line: &'a str, labels: &[&str]) -> Option<&'a str> {
    labels.iter().find_map(|label| {
        let rest = line.strip_prefix(label)?.trim_start();
        let is_bare = rest.is_empty() || rest.starts_with('[');
        if is_bare { Some(rest) } else { rest.strip_prefix([':', '：', '；']) }
    })
}
