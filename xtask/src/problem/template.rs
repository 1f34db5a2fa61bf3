//! The files that a new problem and a new judge start from.

use crate::leetcode::starter_code;
use crate::profile::{Judge, Shape};

const PROGRAM: &str = include_str!("../../templates/problem/program.rs");

/// A judge's `src/lib.rs`.
pub(super) const SHARED_CODE: &str =
    "//! Code that several of this judge's problems share, and that is not for the library.\n";

/// The manifest of a judge's package, without its `[[bin]]` entries.
pub(super) fn manifest(package: &str, judge: &Judge) -> String {
    let mut text =
        include_str!("../../templates/problem/manifest.toml").replace("PACKAGE", package);
    if judge.shape == Shape::LeetCode {
        text = text + "\n" + starter_code::LINTS;
    }
    text.replace("\r\n", "\n")
}

/// A new solution. `heading` must be one line of plain text.
pub(crate) fn solution(judge: &Judge, heading: &str, starter_code: Option<&str>) -> String {
    let code = match judge.shape {
        Shape::Program => PROGRAM.to_owned(),
        Shape::LeetCode => starter_code::solution(starter_code),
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
        Shape::LeetCode => starter_code::is_untouched(source),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn starter_code_is_untouched_until_a_body_is_written() {
        let judge = crate::config::Config::built_in().judge("leetcode").unwrap();
        let design = "impl A {\n fn new() -> Self {\n todo!()\n }\n // fn old() {}\n fn b(&self) { todo!() }\n}";
        assert!(is_untouched(&solution(judge, "a", None), judge) && is_untouched(design, judge));
        for body in ["A", "if true { todo!() } A", "todo!(); A"] {
            assert!(!is_untouched(&design.replacen("todo!()", body, 1), judge), "{body}");
        }
        assert!(!is_untouched("", judge));
    }
}
