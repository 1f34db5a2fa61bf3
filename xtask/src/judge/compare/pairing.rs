//! Comparing items in any order with a tolerance.
//!
//! Being close is not transitive, so no order is sure to put each item beside its partner: this is
//! a bipartite matching. Sorting by one column after another splits it into small blocks first.

use std::cmp::Ordering;

use super::multiset::{are_words, extra, items, missing};
use super::words::{Comparison, Match, folded, lines_match, number, words, words_match};
use crate::settings::{AnyOrder, Rules};

/// After this many columns, what is left of a block goes to the matching.
const SORTED_COLUMNS: usize = 8;

/// Whether the tolerance could make two different words of the texts match.
pub(super) fn can_help(texts: [&[u8]; 2], rules: &Rules) -> bool {
    let Some(tolerance) = rules.float_tolerance else { return false };
    let is_exact = |word: &[u8], value: f64| {
        let is_plain = word == b"0" || matches!(word, [b'1'..=b'9', ..] | [b'-', b'1'..=b'9', ..]);
        is_plain
            && word[1..].iter().all(u8::is_ascii_digit)
            && (value.abs() + 1.0) * (tolerance + 1e-15) < 1.0
    };
    let mut all = texts.into_iter().flat_map(words);
    all.any(|word| number(word).is_some_and(|value| !is_exact(word, value)))
}

pub(super) fn compare(mut expected: Vec<u8>, mut found: Vec<u8>, rules: &Rules) -> Comparison {
    if rules.any_order == Some(AnyOrder::Nested) {
        [&mut expected, &mut found].into_iter().for_each(|text| sort_words(text, rules));
    }
    let texts = Texts { expected: &expected, found: &found, rules };
    let [mut wanted, mut got] = [&expected, &found].map(|text| starts(text, items(text, rules)));
    if let Err(difference) = texts.pair(&mut wanted, &mut got, 0) {
        return Comparison::differing(difference);
    }
    let mut comparison = Comparison::default();
    for (&a, &b) in wanted.iter().zip(&got) {
        for (a, b) in words(texts.item(&expected, a)).zip(words(texts.item(&found, b))) {
            comparison.note(rules, a, b);
        }
    }
    comparison
}

/// Where each of `pieces` starts in `text`. The limit on output keeps that within 32 bits.
fn starts<'a>(text: &'a [u8], pieces: impl Iterator<Item = &'a [u8]>) -> Vec<u32> {
    pieces.map(|piece| (piece.as_ptr().addr() - text.as_ptr().addr()) as u32).collect()
}

/// Numbers by their value, then the other words.
fn order(rules: &Rules, a: &[u8], b: &[u8]) -> Ordering {
    match (number(a), number(b)) {
        (Some(a), Some(b)) => a.total_cmp(&b),
        (None, None) => folded(rules, a).cmp(&folded(rules, b)),
        (a, _) => {
            if a.is_some() {
                Ordering::Less
            } else {
                Ordering::Greater
            }
        }
    }
}

/// Sorts the words of each line, and leaves its whitespace in order.
fn sort_words(text: &mut [u8], rules: &Rules) {
    let mut sorted = Vec::new();
    for line in text.split_mut(|byte| *byte == b'\n') {
        let word = |start: u32| words(&line[start as usize..]).next().unwrap_or_default();
        let mut starts = starts(line, words(line));
        starts.sort_unstable_by(|&a, &b| order(rules, word(a), word(b)));
        let mut next = starts.into_iter().map(word);
        sorted.clear();
        for run in line.chunk_by(|a, b| a.is_ascii_whitespace() == b.is_ascii_whitespace()) {
            sorted.extend(if run[0].is_ascii_whitespace() {
                run
            } else {
                next.next().unwrap_or(run)
            });
        }
        line.copy_from_slice(&sorted);
    }
}

/// The two texts. An item is known by where it starts in its own.
struct Texts<'a> {
    expected: &'a [u8],
    found: &'a [u8],
    rules: &'a Rules,
}

impl<'a> Texts<'a> {
    fn item(&self, text: &'a [u8], start: u32) -> &'a [u8] {
        items(&text[start as usize..], self.rules).next().unwrap_or_default()
    }

    fn cell(&self, text: &'a [u8], start: u32, column: usize) -> &'a [u8] {
        let item = self.item(text, start);
        if are_words(self.rules) { item } else { words(item).nth(column).unwrap_or_default() }
    }

    fn items_match(&self, wanted: u32, got: u32) -> bool {
        lines_match(self.rules, self.item(self.expected, wanted), self.item(self.found, got))
    }

    /// How two items compare in `column`, where a match counts as equal.
    fn cells_order(&self, wanted: u32, got: u32, column: usize) -> Ordering {
        let (a, b) = (self.cell(self.expected, wanted, column), self.cell(self.found, got, column));
        if words_match(self.rules, a, b) == Match::No {
            order(self.rules, a, b)
        } else {
            Ordering::Equal
        }
    }

    /// Reorders both lists so that partners stand side by side, or names an item that has none.
    fn pair(&self, wanted: &mut [u32], got: &mut [u32], column: usize) -> Result<(), String> {
        if wanted.len() == got.len()
            && wanted.iter().zip(&*got).all(|(&a, &b)| self.items_match(a, b))
        {
            return Ok(());
        }
        let key = column % SORTED_COLUMNS;
        for (text, starts) in [(self.expected, &mut *wanted), (self.found, &mut *got)] {
            starts.sort_unstable_by(|&a, &b| {
                order(self.rules, self.cell(text, a, key), self.cell(text, b, key))
            });
        }
        // In one column, sorted order pairs the values if anything does.
        for index in 0..wanted.len().max(got.len()) {
            match (wanted.get(index), got.get(index)) {
                (Some(&a), Some(&b)) if self.cells_order(a, b, key).is_eq() => {}
                (Some(&a), b) if b.is_none_or(|&b| self.cells_order(a, b, key).is_lt()) => {
                    return Err(missing(self.item(self.expected, a)));
                }
                _ => return Err(extra(self.item(self.found, got[index]))),
            }
        }
        if column == SORTED_COLUMNS {
            return self.match_up(wanted, got);
        }
        let mut start = 0;
        for end in 1..=wanted.len() {
            let crosses = |a: usize, b: usize| self.cells_order(wanted[a], got[b], key).is_eq();
            if end == wanted.len() || !crosses(end - 1, end) && !crosses(end, end - 1) {
                self.pair(&mut wanted[start..end], &mut got[start..end], column + 1)?;
                start = end;
            }
        }
        Ok(())
    }

    /// Finds a partner for each item by augmenting paths. Both lists are sorted by their first column.
    fn match_up(&self, wanted: &mut [u32], got: &[u32]) -> Result<(), String> {
        const NONE: u32 = u32::MAX;
        let is_partner = |a: u32, b: usize| self.items_match(wanted[a as usize], got[b]);
        let mut partner: Vec<u32> = (0..got.len() as u32)
            .map(|a| if is_partner(a, a as usize) { a } else { NONE })
            .collect();
        let lonely: Vec<u32> =
            (0..got.len() as u32).filter(|&a| partner[a as usize] == NONE).collect();
        // For each item of the output, the search that last reached it, and from which other one.
        let mut reached = vec![(NONE, NONE); got.len()];
        for first in lonely {
            let mut queue = std::collections::VecDeque::from([(first, NONE)]);
            let mut free = 'search: loop {
                let Some((a, from)) = queue.pop_front() else {
                    return Err(missing(self.item(self.expected, wanted[first as usize])));
                };
                let side = |b: &u32| self.cells_order(wanted[a as usize], *b, 0);
                for b in got.partition_point(|b| side(b).is_gt())
                    ..got.partition_point(|b| side(b).is_ge())
                {
                    if reached[b].0 != first && is_partner(a, b) {
                        reached[b] = (first, from);
                        if partner[b] == NONE {
                            break 'search b;
                        }
                        queue.push_back((partner[b], b as u32));
                    }
                }
            };
            while reached[free].1 != NONE {
                let from = reached[free].1 as usize;
                partner[free] = partner[from];
                free = from;
            }
            partner[free] = first;
        }
        partner.iter_mut().for_each(|a| *a = wanted[*a as usize]);
        wanted.copy_from_slice(&partner);
        Ok(())
    }
}
