//! Comparing items that may come in any order, by sums of their hashes, so that none is stored.

use std::collections::HashMap;
use std::io;
use std::path::Path;

use xxhash_rust::xxh3::{xxh3_128, xxh3_128_with_seed};

use super::items::{Items, extra, missing};
use super::words::{excerpt, folded, gaps, words};
use crate::common::config::problem::{AnyOrder, Rules};

/// Items are summed in this many groups, and only a group whose sums differ is looked into.
const GROUPS: usize = 4096;

/// How two texts differ when no tolerance is applied.
pub(super) enum Imbalance {
    /// One has more empty lines, as this describes.
    EmptyLines(String),
    /// One has some item of this group more often.
    Group(usize),
}

pub(super) fn imbalance(files: [&Path; 2], rules: &Rules) -> io::Result<Option<Imbalance>> {
    let mut sums = vec![0u128; GROUPS];
    let [expected, found] = visit(files, rules, |hash, sign, _| {
        let sum = &mut sums[hash as usize % GROUPS];
        *sum = sum.wrapping_add(hash.wrapping_mul(sign as u128));
    })?
    .map(|items| items.empty_lines());
    let empty_line =
        |fault| Imbalance::EmptyLines(format!("in any order: an empty line is {fault}"));
    Ok(if found.end() < expected.start() {
        Some(empty_line("missing"))
    } else if found.start() > expected.end() {
        Some(empty_line("one too many"))
    } else {
        sums.iter().position(|&sum| sum != 0).map(Imbalance::Group)
    })
}

/// Names an item of `group` that one file has more often than the other.
pub(super) fn surplus(files: [&Path; 2], rules: &Rules, group: usize) -> io::Result<String> {
    let mut counts = HashMap::new();
    visit(files, rules, |hash, sign, item| {
        if hash as usize % GROUPS == group {
            counts.entry(hash).or_insert_with(|| (excerpt(item), 0)).1 += sign;
        }
    })?;
    let unbalanced = counts.into_values().filter(|(_, count)| *count != 0).min();
    let (item, count) =
        unbalanced.ok_or_else(|| io::Error::other("it changed while it was read"))?;
    Ok(if count > 0 { missing(item.as_bytes()) } else { extra(item.as_bytes()) })
}

/// Shows `see` each item with its hash, and a sign: 1 in the answer, and -1 in the output.
fn visit(
    [answer, output]: [&Path; 2],
    rules: &Rules,
    mut see: impl FnMut(u128, i64, &[u8]),
) -> io::Result<[Items; 2]> {
    let mut sides = [Items::open(answer, rules)?, Items::open(output, rules)?];
    for (items, sign) in sides.iter_mut().zip([1, -1]) {
        while items.advance()? {
            see(hash(&items.item, rules), sign, &items.item);
        }
    }
    Ok(sides)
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
