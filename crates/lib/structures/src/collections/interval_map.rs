//! A map from keys to values that is set a whole range at a time.
//!
//! ```
//! let mut paint = algo_structures::IntervalMap::new();
//! paint.insert(0..10, 'r');
//! assert_eq!(paint.insert(3..5, 'b'), [(3..5, 'r')]);
//! assert_eq!(paint.get(7), Some((5..10, &'r')));
//! ```

use crate::std_traits::iterable;
use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

/// Disjoint half-open ranges with a value each; neighbours with equal values are one range. Each
/// method takes amortised O(log n). For a set of ranges, let the value be `()`.
#[doc(alias = "Chtholly tree")]
#[doc(alias = "ODT")]
#[doc(alias = "interval set")]
#[doc(alias = "range set")]
#[doc(alias = "구간 관리 셋")]
#[derive(Clone, PartialEq, Eq)]
pub struct IntervalMap<K, V> {
    /// By start: the end and the value.
    pieces: BTreeMap<K, (K, V)>,
}

impl<K: Ord + Copy, V: PartialEq + Clone> IntervalMap<K, V> {
    /// Makes an empty map.
    pub fn new() -> Self {
        Self { pieces: BTreeMap::new() }
    }

    /// Counts the ranges.
    pub fn len(&self) -> usize {
        self.pieces.len()
    }

    /// Returns whether no key has a value.
    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    /// Returns the range that holds `key`, and its value.
    pub fn get(&self, key: K) -> Option<(Range<K>, &V)> {
        let (&start, (end, value)) = self.pieces.range(..=key).next_back()?;
        (key < *end).then_some((start..*end, value))
    }

    /// Returns the ranges in order, each in O(1).
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Range<K>, &V)> {
        self.pieces.iter().map(|(&start, (end, value))| (start..*end, value))
    }

    /// Returns the ranges that meet `keys`, whole and in order, each in O(1).
    pub fn range(&self, keys: Range<K>) -> impl DoubleEndedIterator<Item = (Range<K>, &V)> {
        let start = self.get(keys.start).map_or(keys.start, |(first, _)| first.start);
        let starts = if keys.is_empty() { start..start } else { start..keys.end };
        self.pieces.range(starts).map(|(&start, (end, value))| (start..*end, value))
    }

    /// Gives all of `keys` the value `value`, and returns the pieces that it replaced, in order.
    pub fn insert(&mut self, keys: Range<K>, value: V) -> Vec<(Range<K>, V)> {
        let (replaced, Range { mut start, mut end }) = (self.remove(keys.clone()), keys);
        if start < end {
            if let Some((after, _)) = self.get(end).filter(|(_, other)| **other == value) {
                self.pieces.remove(&end);
                end = after.end;
            }
            match self.pieces.range(..start).next_back() {
                Some((&before, (stop, other))) if *stop == start && *other == value => {
                    start = before
                }
                _ => {}
            }
            self.pieces.insert(start, (end, value));
        }
        replaced
    }

    /// Takes the values from all of `keys`, and returns those pieces, in order.
    pub fn remove(&mut self, keys: Range<K>) -> Vec<(Range<K>, V)> {
        if keys.is_empty() {
            return Vec::new();
        }
        for cut in [keys.start, keys.end] {
            if let Some((_, (end, value))) =
                self.pieces.range_mut(..cut).next_back().filter(|(_, piece)| piece.0 > cut)
            {
                let rest = (std::mem::replace(end, cut), value.clone());
                self.pieces.insert(cut, rest);
            }
        }
        let starts: Vec<K> = self.pieces.range(keys).map(|(&start, _)| start).collect();
        let take = |start| self.pieces.remove(&start).map(|(end, value)| (start..end, value));
        starts.into_iter().filter_map(take).collect()
    }
}

impl<K: Ord + Copy, V: PartialEq + Clone> Default for IntervalMap<K, V> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: Ord + Copy, V: PartialEq + Clone> FromIterator<(Range<K>, V)> for IntervalMap<K, V> {
    fn from_iter<I: IntoIterator<Item = (Range<K>, V)>>(pieces: I) -> Self {
        let mut map = Self::new();
        pieces.into_iter().for_each(|(keys, value)| drop(map.insert(keys, value)));
        map
    }
}

impl<K: Ord + Copy + fmt::Debug, V: PartialEq + Clone + fmt::Debug> fmt::Debug
    for IntervalMap<K, V>
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_map().entries(self.iter()).finish()
    }
}

iterable!([K: Ord + Copy, V: PartialEq + Clone] IntervalMap<K, V>, (Range<K>, &'a V));
