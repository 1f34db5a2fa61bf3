//! Finding each item of a block its partner, within a tolerance.
//!
//! Being close is not transitive, so no order is sure to put each item beside its partner: this is
//! a bipartite matching. Sorting by one column after another splits it into smaller blocks first.

use std::cmp::Ordering;
use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::items::{extra, missing};
use super::words::{are_close, folded, lines_match, number, words};
use crate::common::config::problem::Rules;

/// After this many columns, what is left of a block goes to the matching.
const SORTED_COLUMNS: usize = 8;

/// Names an item that has no partner. The texts have an item on each line, and equally many.
pub(super) fn compare(expected: &[u8], found: &[u8], rules: &Rules) -> Option<String> {
    let texts = Texts { expected, found, rules };
    let [mut wanted, mut got] =
        [expected, found].map(|text| starts(text, text.split_inclusive(|byte| *byte == b'\n')));
    texts.pair(&mut wanted, &mut got, 0).err()
}

/// Where each of `pieces` starts in `text`. The limit on output keeps that within 32 bits.
pub(super) fn starts<'a>(text: &'a [u8], pieces: impl Iterator<Item = &'a [u8]>) -> Vec<u32> {
    pieces.map(|piece| (piece.as_ptr().addr() - text.as_ptr().addr()) as u32).collect()
}

pub(super) fn line_at(text: &[u8], start: u32) -> &[u8] {
    text[start as usize..].split(|byte| *byte == b'\n').next().unwrap_or_default()
}

fn cell(line: &[u8], column: usize) -> &[u8] {
    words(line).nth(column).unwrap_or_default()
}

/// Numbers by their value, then the other words.
pub(super) fn order(rules: &Rules, a: &[u8], b: &[u8]) -> Ordering {
    if a == b {
        return Ordering::Equal;
    }
    match (number(a), number(b)) {
        (Some(a), Some(b)) => a.total_cmp(&b),
        (Some(_), None) => Ordering::Less,
        (None, Some(_)) => Ordering::Greater,
        (None, None) => folded(rules, a).cmp(&folded(rules, b)),
    }
}

/// As [`order`], where close words count as equal. Unlike a word's matches, those lie side by side.
pub(super) fn cells_order(rules: &Rules, expected: &[u8], found: &[u8]) -> Ordering {
    if are_close(rules, expected, found) { Ordering::Equal } else { order(rules, expected, found) }
}

/// Of two items at one place of lists sorted by `column`, the one that can have no partner, if they
/// differ there. In one column, sorted order pairs the values if anything does.
pub(super) fn unpaired(rules: &Rules, items: [Option<&[u8]>; 2], column: usize) -> Option<String> {
    match items {
        [Some(a), Some(b)] => match cells_order(rules, cell(a, column), cell(b, column)) {
            Ordering::Less => Some(missing(a)),
            Ordering::Equal => None,
            Ordering::Greater => Some(extra(b)),
        },
        [wanted, got] => wanted.map(missing).or(got.map(extra)),
    }
}

/// The two texts. An item is known by where it starts in its own.
struct Texts<'a> {
    expected: &'a [u8],
    found: &'a [u8],
    rules: &'a Rules,
}

impl Texts<'_> {
    fn items_match(&self, wanted: u32, got: u32) -> bool {
        lines_match(self.rules, line_at(self.expected, wanted), line_at(self.found, got))
    }

    fn cells_order(&self, wanted: u32, got: u32, column: usize) -> Ordering {
        let (a, b) = (line_at(self.expected, wanted), line_at(self.found, got));
        cells_order(self.rules, cell(a, column), cell(b, column))
    }

    /// Reorders both lists so that partners stand side by side, or names an item that has none.
    fn pair(&self, wanted: &mut [u32], got: &mut [u32], column: usize) -> Result<(), String> {
        if wanted.iter().zip(&*got).all(|(&a, &b)| self.items_match(a, b)) {
            return Ok(());
        }
        let key = column % SORTED_COLUMNS;
        for (text, starts) in [(self.expected, &mut *wanted), (self.found, &mut *got)] {
            let cell = |start| cell(line_at(text, start), key);
            starts.sort_unstable_by(|&a, &b| order(self.rules, cell(a), cell(b)));
        }
        for (&a, &b) in wanted.iter().zip(&*got) {
            let items = [line_at(self.expected, a), line_at(self.found, b)];
            unpaired(self.rules, items.map(Some), key).map_or(Ok(()), Err)?;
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
        for first in (0..got.len() as u32).filter(|&a| !is_partner(a, a as usize)) {
            // For each item of the output that this search has reached, from which other one.
            let mut reached = FxHashMap::default();
            let mut queue = VecDeque::from([(first, NONE)]);
            let mut free = 'search: loop {
                let Some((a, from)) = queue.pop_front() else {
                    return Err(missing(line_at(self.expected, wanted[first as usize])));
                };
                let side = |b: &u32| self.cells_order(wanted[a as usize], *b, 0);
                let start = got.partition_point(|b| side(b).is_gt());
                let end = got.partition_point(|b| side(b).is_ge());
                for (b, &its_partner) in (start..end).zip(&partner[start..]) {
                    if !reached.contains_key(&(b as u32)) && is_partner(a, b) {
                        reached.insert(b as u32, from);
                        if its_partner == NONE {
                            break 'search b;
                        }
                        queue.push_back((its_partner, b as u32));
                    }
                }
            };
            while reached[&(free as u32)] != NONE {
                let from = reached[&(free as u32)] as usize;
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
