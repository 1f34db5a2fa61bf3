//! Running a solution that has its driver, and reading what came of that.
//!
//! The program reads cases on standard input, and writes the results to the file that its first
//! argument names, which keeps them apart from what the solution prints. To a second file it writes
//! the name of its shape. A form feed ends a case's file among several, and then its results too.

use std::path::Path;

use anyhow::{Result, bail};

use super::answers;
use crate::common::config::problem::{Finding, Rules};
use crate::common::text::head;

/// The driver's exit code, and what it prints before the cause, when a case does not fit.
const BAD_CASE: (i32, &str) = (3, "pasteup: bad case: ");

/// The same when the solution breaks a rule of the judge.
const BROKEN_RULE: (i32, &str) = (4, "pasteup: wrong answer: ");

/// The judge's rule that a run with this exit code broke, taken off its standard error.
pub(crate) fn broken_rule(code: i32, stderr: &mut String) -> Result<Option<String>> {
    let mut cause = |(its_code, mark): (i32, &str)| {
        let start = stderr.rfind(mark).filter(|_| code == its_code)?;
        Some(stderr.split_off(start)[mark.len()..].trim().to_owned())
    };
    if let Some(cause) = cause(BAD_CASE) {
        bail!("the input does not fit the solution's signature: {cause}");
    }
    Ok(cause(BROKEN_RULE))
}

pub(crate) fn finding(
    notes: &Path,
    input: &Path,
    results: &Path,
    answer: Option<&Path>,
    rules: &Rules,
) -> Result<Finding> {
    answers::finding(head(notes, 1).trim(), input, results, answer, rules)
}
