//! Texts under headings, alone or side by side.

use unicode_width::UnicodeWidthStr;

use crate::common::terminal::{BAD, harmless, paint};

/// Two columns of this width fit a terminal of 80.
const WIDEST: usize = 33;

/// `text` under a heading, indented. No text gives nothing.
pub(crate) fn section(heading: &str, text: &str) -> String {
    let lines: String = harmless(text).lines().map(|line| format!("        {line}\n")).collect();
    if lines.is_empty() { lines } else { format!("      {heading}:\n{lines}") }
}

/// An output beside its answer, with a mark on each line that `is_wrong`. Wide ones go one below
/// the other.
pub(super) fn output_and_answer(
    output: &str,
    answer: &str,
    is_wrong: impl Fn(&str, &str) -> bool,
) -> String {
    let [found, expected] = [output, answer].map(|text| text.lines().collect::<Vec<_>>());
    let cell = |line: &str| harmless(line.trim_end()).replace('\t', "\\t");
    let widest = |lines: &[&str]| lines.iter().map(|line| cell(line).width()).max().unwrap_or(0);
    if widest(&found).max(widest(&expected)) > WIDEST {
        return section("output", output) + &section("answer", answer);
    }
    let width = widest(&found).max("output:".len());
    let mut text = format!("      {:width$}      answer:\n", "output:");
    for index in 0..found.len().max(expected.len()) {
        let [left, right] =
            [&found, &expected].map(|lines| lines.get(index).copied().unwrap_or(""));
        let mark = if is_wrong(right, left) { paint(BAD, "!=") } else { "  ".to_owned() };
        let padding = " ".repeat(width - cell(left).width());
        text += format!("        {}{padding}  {mark}  {}", cell(left), cell(right)).trim_end();
        text.push('\n');
    }
    text
}
