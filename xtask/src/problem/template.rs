//! The files that a new problem and a new judge start from.

use crate::judge::leetcode::is_unwritten;
use crate::profile::{Judge, Shape};

const PROGRAM: &str = include_str!("../../templates/problem/program.rs");
const STARTER_CODE: &str = include_str!("../../templates/problem/leetcode.rs");
const STAND_INS: &str = "algo::leetcode::stand_ins!();";

/// A judge's `src/lib.rs`.
pub(super) const SHARED_CODE: &str =
    "//! Code that several of this judge's problems share, and that is not for the library.\n";

/// The manifest of a judge's package, without its `[[bin]]` entries.
pub(super) fn manifest(package: &str, site: &str) -> String {
    let mut text =
        include_str!("../../templates/problem/manifest.toml").replace("PACKAGE", package);
    if Judge::named(site).is_some_and(|judge| judge.shape == Shape::LeetCode) {
        text = text + "\n" + include_str!("../../templates/problem/leetcode-lints.toml");
    }
    text.replace("\r\n", "\n")
}

/// A new solution. `heading` must be one line of plain text.
pub(crate) fn solution(judge: &Judge, heading: &str, starter_code: Option<&str>) -> String {
    let code = match judge.shape {
        Shape::Program => PROGRAM.to_owned(),
        Shape::LeetCode => format!("{STAND_INS}\n\n{}", starter_code.unwrap_or(STARTER_CODE)),
    };
    format!("// {heading}\n//\n// The idea, and its cost:\n\n{code}").replace("\r\n", "\n")
}

/// Whether no code has been written in `source` yet. Comments and layout do not count.
pub(super) fn is_untouched(source: &str, judge: &Judge) -> bool {
    let code = |text: &str| -> String {
        let lines = text
            .trim_start_matches('\u{feff}')
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        lines.flat_map(str::split_whitespace).collect()
    };
    match judge.shape {
        Shape::Program => code(source) == code(PROGRAM),
        Shape::LeetCode => is_unwritten(source),
    }
}
