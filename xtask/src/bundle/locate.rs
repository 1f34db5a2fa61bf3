//! Turning places in a compiled bundle back into places in its author's files.

use std::collections::HashSet;

use crate::bundle::Bundle;
use crate::bundle::rustc::SOURCE_NAME;
use crate::common::files::shown;

/// What a program said, with each place in the compiled file turned into its author's. A backtrace
/// keeps only the frames that have such a place.
pub(crate) fn relocate<'a>(said: &str, bundle: impl Into<Option<&'a Bundle>>) -> String {
    let bundle = bundle.into();
    let relocate_line = |line: &str| {
        let (before, after) = line.split_once(&format!("{SOURCE_NAME}:"))?;
        // A backtrace puts a folder before the name.
        let before = if before.trim_start().starts_with("at ") { "  at " } else { before };
        let end = after.find(|it: char| !it.is_ascii_digit() && it != ':').unwrap_or(after.len());
        let numbers = after[..end].trim_end_matches(':');
        let (row, column) = numbers.split_once(':')?;
        let place = bundle?.origin(row.parse().ok()?, column.parse().ok()?)?;
        let rest = &after[numbers.len()..];
        Some(format!("{before}{}:{}:{}{rest}", shown(&place.file), place.line, place.column))
    };
    let (message, backtrace) = said.split_once("stack backtrace:\n").unwrap_or((said, ""));
    let message =
        message.lines().filter(|line| !line.starts_with("note: run with `RUST_BACKTRACE"));
    let mut lines: Vec<String> =
        message.map(|line| relocate_line(line).unwrap_or(line.to_owned())).collect();
    let mut seen = HashSet::new();
    let frames =
        backtrace.lines().filter_map(relocate_line).filter(|frame| seen.insert(frame.clone()));
    lines.extend(frames);
    lines.join("\n")
}
