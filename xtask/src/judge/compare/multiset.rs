//! Comparing items that may come in any order, by sums of their hashes, so that none is stored.

use std::collections::HashMap;

use xxhash_rust::xxh3::{xxh3_128, xxh3_128_with_seed};

use super::words::{excerpt, folded, gaps, words};
use crate::settings::{AnyOrder, Rules};

/// Items are summed in this many groups, and only a group whose sums differ is looked into.
const GROUPS: usize = 4096;

/// Whether the items that may be reordered are words, and not lines.
pub(super) fn are_words(rules: &Rules) -> bool {
    rules.tokens && rules.any_order == Some(AnyOrder::Outer)
}

/// The items of `text` that are not empty.
pub(super) fn items<'a>(text: &'a [u8], rules: &Rules) -> impl Iterator<Item = &'a [u8]> + use<'a> {
    let are_words = are_words(rules);
    let pieces = text.split(move |byte| *byte == b'\n' || are_words && byte.is_ascii_whitespace());
    pieces.map(<[u8]>::trim_ascii_end).filter(|item| !item.is_empty())
}

/// An empty line is an item, such as the empty set. At the end of a text it may also be nothing.
pub(super) fn empty_lines_difference(
    expected: &[u8],
    found: &[u8],
    rules: &Rules,
) -> Option<String> {
    let count = |text: &[u8]| {
        let lines = text.split_inclusive(|byte| *byte == b'\n');
        lines.filter(|line| line.trim_ascii().is_empty()).count()
    };
    let [expected, found] =
        [expected, found].map(|text| count(text.trim_ascii_end())..=count(text));
    match () {
        () if are_words(rules) => None,
        () if found.end() < expected.start() => {
            Some("in any order: an empty line is missing".into())
        }
        () if found.start() > expected.end() => {
            Some("in any order: an empty line is one too many".into())
        }
        () => None,
    }
}

/// An item that one text has more often than the other. A tolerance is not applied.
pub(super) fn difference(expected: &[u8], found: &[u8], rules: &Rules) -> Option<String> {
    let signed = || {
        let side =
            |text, sign: i64| items(text, rules).map(move |item| (hash(item, rules), sign, item));
        side(expected, 1).chain(side(found, -1))
    };
    let mut sums = vec![0u128; GROUPS];
    for (hash, sign, _) in signed() {
        let sum = &mut sums[hash as usize % GROUPS];
        *sum = sum.wrapping_add(hash.wrapping_mul(sign as u128));
    }
    let group = sums.iter().position(|&sum| sum != 0)?;
    let mut surplus = HashMap::new();
    for (hash, sign, item) in signed().filter(|(hash, ..)| *hash as usize % GROUPS == group) {
        surplus.entry(hash).or_insert((item, 0)).1 += sign;
    }
    let (item, count) = surplus.into_values().filter(|(_, count)| *count != 0).min()?;
    Some(if count > 0 { missing(item) } else { extra(item) })
}

pub(super) fn missing(item: &[u8]) -> String {
    format!("in any order: `{}` is missing", excerpt(item))
}

pub(super) fn extra(item: &[u8]) -> String {
    format!("in any order: `{}` is one too many", excerpt(item))
}

/// Items that the rules take for the same have the same hash.
fn hash(item: &[u8], rules: &Rules) -> u128 {
    let is_nested = rules.any_order == Some(AnyOrder::Nested);
    let mut sum = 0u128;
    for (word, place) in words(item).zip(1..) {
        let seed = if is_nested { 0 } else { 2 * place };
        sum = sum.wrapping_add(xxh3_128_with_seed(&folded(rules, word), seed));
    }
    for (gap, place) in gaps(item).zip(1..).filter(|_| !rules.tokens) {
        sum = sum.wrapping_add(xxh3_128_with_seed(gap, 2 * place + 1));
    }
    xxh3_128(&sum.to_le_bytes())
}
