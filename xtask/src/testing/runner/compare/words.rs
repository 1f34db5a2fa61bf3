//! When two words, or two lines, count as the same.

use std::borrow::Cow;

use crate::common::config::problem::Rules;
use crate::common::text::{cut, spelled};

pub(super) fn words_match(rules: &Rules, expected: &[u8], found: &[u8]) -> bool {
    // A count or a remainder must be exact, also where it stands beside a real number.
    let is_other_integer = || {
        let integers = integer(expected).zip(integer(found));
        !expected.contains(&b'.') && integers.is_some_and(|(a, b)| a != b)
    };
    expected == found || are_close(rules, expected, found) && !is_other_integer()
}

/// Whether two words are the same, or numbers within the tolerance, be they integers or not.
pub(super) fn are_close(rules: &Rules, expected: &[u8], found: &[u8]) -> bool {
    let is_allowed = || Some(rules.tolerance?.allows(number(expected)?, number(found)?));
    folded(rules, expected) == folded(rules, found) || is_allowed() == Some(true)
}

/// Whether two lines match word for word, and in their whitespace if the rules count that.
pub(crate) fn lines_match(rules: &Rules, expected: &[u8], found: &[u8]) -> bool {
    words(expected).count() == words(found).count()
        && words(expected).zip(words(found)).all(|(a, b)| words_match(rules, a, b))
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
