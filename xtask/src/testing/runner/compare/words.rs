//! When two words, or two lines, count as the same.

use std::borrow::Cow;

use crate::common::config::problem::{Rules, is_close};
use crate::common::text::{cut, spelled};

/// What holding an output against its answer has shown.
#[derive(Debug, Default)]
pub(crate) struct Comparison {
    /// The first difference, described. `None` means that the output is right.
    pub difference: Option<String>,
    /// An integer of the answer, and the other one that passed for it by the tolerance.
    pub loose_integer: Option<[String; 2]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Match {
    No,
    Yes,
    /// They are different integers, within the tolerance.
    Loosely,
}

impl Comparison {
    pub(super) fn differing(difference: String) -> Self {
        Self { difference: Some(difference), loose_integer: None }
    }

    /// Compares two words, and keeps the first pair that matches only loosely.
    pub(super) fn note(&mut self, rules: &Rules, expected: &[u8], found: &[u8]) -> Match {
        let outcome = words_match(rules, expected, found);
        if outcome == Match::Loosely {
            self.loose_integer.get_or_insert_with(|| [expected, found].map(excerpt));
        }
        outcome
    }

    /// As [`Self::note`], for each word of two lines.
    pub(super) fn note_line(&mut self, rules: &Rules, expected: &[u8], found: &[u8]) {
        for (expected, found) in words(expected).zip(words(found)) {
            self.note(rules, expected, found);
        }
    }
}

pub(super) fn words_match(rules: &Rules, expected: &[u8], found: &[u8]) -> Match {
    if expected == found || rules.ignore_case && folded(rules, expected) == folded(rules, found) {
        return Match::Yes;
    }
    let close = || Some(is_close(number(expected)?, number(found)?, rules.float_tolerance?));
    if close() != Some(true) {
        return Match::No;
    }
    match (integer(expected), integer(found)) {
        (Some(a), Some(b)) if a != b && !expected.contains(&b'.') => Match::Loosely,
        _ => Match::Yes,
    }
}

/// Whether two lines match word for word, and in their whitespace if the rules count that.
pub(crate) fn lines_match(rules: &Rules, expected: &[u8], found: &[u8]) -> bool {
    words(expected).count() == words(found).count()
        && words(expected).zip(words(found)).all(|(a, b)| words_match(rules, a, b) != Match::No)
        && (rules.tokens || gaps(expected).eq(gaps(found)))
}

pub(super) fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// The whitespace before each word of `line`.
pub(super) fn gaps(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    let runs = line.trim_ascii_end().split(|byte| !byte.is_ascii_whitespace()).enumerate();
    runs.filter(|(index, gap)| *index == 0 || !gap.is_empty()).map(|(_, gap)| gap)
}

/// `word` in lower case, if the rules ignore case.
pub(super) fn folded<'a>(rules: &Rules, word: &'a [u8]) -> Cow<'a, [u8]> {
    match rules.ignore_case.then(|| str::from_utf8(word)) {
        Some(Ok(word)) => word.to_lowercase().into_bytes().into(),
        _ => word.into(),
    }
}

pub(super) fn number(word: &[u8]) -> Option<f64> {
    str::from_utf8(word).ok()?.parse().ok().filter(|number: &f64| number.is_finite())
}

/// The sign and the digits of a whole number of any size, which may be written as `7.00`.
fn integer(word: &[u8]) -> Option<(bool, &str)> {
    let word = str::from_utf8(word).ok()?;
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    let digits = whole.trim_start_matches(['+', '-', '0']);
    let is_whole =
        digits.bytes().all(|it| it.is_ascii_digit()) && fraction.bytes().all(|it| it == b'0');
    is_whole.then_some((whole.starts_with('-') && !digits.is_empty(), digits))
}

/// The start of `bytes`, to show.
pub(super) fn excerpt(bytes: &[u8]) -> String {
    cut(&spelled(&bytes[..bytes.len().min(400)]), 80)
}
