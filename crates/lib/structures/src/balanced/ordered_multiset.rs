//! A sorted multiset with ranks.
//!
//! Verified by `library-checker/ordered_set`.
//!
//! ```
//! let mut scores: algo_structures::OrderedMultiset<_> = [30, 10, 30].into_iter().collect();
//! scores.insert(20);
//! assert_eq!((scores.kth(2), scores.rank(&30), scores.count_within(20..)), (Some(&30), 2, 3));
//! assert!(scores.remove(&10));
//! assert_eq!(scores.range(..30).next_back(), Some(&20));
//! ```

use super::{b_tree::BTree, keys::search_bounds};
use crate::std_traits::from_values;
use std::ops::{Range, RangeBounds};

/// A sorted multiset that finds the rank of a value and the k-th value. Methods take O(log n)
/// unless they say otherwise, where n counts all values that were ever inserted.
#[doc(alias = "order statistics tree")]
#[doc(alias = "pbds")]
#[doc(alias = "ordered set")]
#[doc(alias = "multiset")]
#[doc(alias = "SortedList")]
#[doc(alias = "멀티셋")]
#[doc(alias = "k번째 수")]
#[doc(alias = "MultiSet")]
#[doc(alias = "Multiset")]
#[derive(Clone)]
pub struct OrderedMultiset<T> {
    tree: BTree<T>,
}

impl<T: Ord + Clone> OrderedMultiset<T> {
    /// Makes an empty multiset, in O(1).
    pub fn new() -> Self {
        Self { tree: BTree::Leaf(Vec::new()) }
    }

    /// Takes in `values`, in O(n log n).
    pub fn from_vec(mut values: Vec<T>) -> Self {
        values.sort_unstable();
        Self { tree: BTree::from_sorted(&values) }
    }

    /// Counts the values with their repeats, in O(1).
    pub fn len(&self) -> usize {
        self.tree.len()
    }

    /// Returns whether there is no value, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds one copy of `value`.
    pub fn insert(&mut self, value: T) {
        self.tree.insert(value);
    }

    /// Removes one copy of `value`. Returns whether there was one.
    pub fn remove(&mut self, value: &T) -> bool {
        let mut rest = self.range(value..);
        let rank = rest.ranks.start;
        (rest.next() == Some(value)).then(|| self.tree.remove(rank)).is_some()
    }

    /// Keeps only the values that `keep` accepts, in O(n log n).
    pub fn retain(&mut self, mut keep: impl FnMut(&T) -> bool) {
        *self = self.iter().filter(|value| keep(value)).cloned().collect();
    }

    /// Removes all values, in O(n).
    pub fn clear(&mut self) {
        *self = Self::new();
    }

    /// Returns whether there is a copy of `value`.
    pub fn contains(&self, value: &T) -> bool {
        self.range(value..).next() == Some(value)
    }

    /// Counts the values that are less than `value`.
    pub fn rank(&self, value: &T) -> usize {
        self.tree.search(|other| other < value).0
    }

    /// Returns the value that has `k` before it, if there are that many.
    pub fn kth(&self, k: usize) -> Option<&T> {
        (k < self.len()).then(|| self.tree.find(k)).map(|(leaf, at)| &leaf[at])
    }

    /// Counts the copies of `value`.
    pub fn count(&self, value: &T) -> usize {
        self.count_within(value..=value)
    }

    /// Counts the values within `values`.
    pub fn count_within(&self, values: impl RangeBounds<T>) -> usize {
        self.range(values).len()
    }

    /// Returns the least value.
    #[doc(alias = "min")]
    pub fn first(&self) -> Option<&T> {
        self.kth(0)
    }

    /// Returns the greatest value.
    #[doc(alias = "max")]
    pub fn last(&self) -> Option<&T> {
        self.kth(self.len().checked_sub(1)?)
    }

    /// Removes one copy of the least value, and returns it.
    pub fn pop_first(&mut self) -> Option<T> {
        (!self.is_empty()).then(|| self.tree.remove(0))
    }

    /// Removes one copy of the greatest value, and returns it.
    pub fn pop_last(&mut self) -> Option<T> {
        Some(self.tree.remove(self.len().checked_sub(1)?))
    }

    /// Returns the values within `values`, ascending. `next`, `next_back` and `len` take O(log n).
    #[doc(alias = "lower_bound")]
    #[doc(alias = "upper_bound")]
    #[inline]
    pub fn range(&self, values: impl RangeBounds<T>) -> MultisetRange<'_, T> {
        let [(start, (_, front)), (end, (back, _))] = search_bounds(
            values,
            [0, self.len()].map(|rank| (rank, Default::default())),
            |bound, or_equal| match or_equal {
                true => self.tree.search(|value| value <= bound),
                false => self.tree.search(|value| value < bound),
            },
        );
        MultisetRange { tree: &self.tree, ranks: start..end.max(start), front, back }
    }

    /// Returns the values, ascending, each in O(log n).
    pub fn iter(&self) -> MultisetRange<'_, T> {
        self.range(..)
    }
}

impl<T: Ord + Clone> Default for OrderedMultiset<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a, T: Ord + Clone> IntoIterator for &'a OrderedMultiset<T> {
    type Item = &'a T;
    type IntoIter = MultisetRange<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T: Ord + Clone> Extend<T> for OrderedMultiset<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, values: I) {
        for value in values {
            self.insert(value);
        }
    }
}

impl<T: Ord + Clone> IntoIterator for OrderedMultiset<T> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        Vec::from_iter(self.iter().cloned()).into_iter()
    }
}

/// Some values of an [`OrderedMultiset`], ascending, each in O(log n).
#[derive(Clone)]
pub struct MultisetRange<'a, T> {
    tree: &'a BTree<T>,
    ranks: Range<usize>,
    /// What is at hand of the leaves at both ends, which saves most searches.
    front: &'a [T],
    back: &'a [T],
}

impl<'a, T: Ord + Clone> Iterator for MultisetRange<'a, T> {
    type Item = &'a T;

    fn next(&mut self) -> Option<&'a T> {
        let rank = self.ranks.next()?;
        if self.front.is_empty() {
            let (leaf, at) = self.tree.find(rank);
            self.front = &leaf[at..];
        }
        let (value, rest) = self.front.split_first()?;
        self.front = rest;
        Some(value)
    }

    fn nth(&mut self, skipped: usize) -> Option<&'a T> {
        self.ranks.start += skipped.min(self.ranks.len());
        self.front = self.front.get(skipped..).unwrap_or_default();
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.ranks.size_hint()
    }

    fn count(self) -> usize {
        self.ranks.len()
    }

    fn last(mut self) -> Option<&'a T> {
        self.next_back()
    }
}

impl<T: Ord + Clone> DoubleEndedIterator for MultisetRange<'_, T> {
    fn next_back(&mut self) -> Option<Self::Item> {
        let rank = self.ranks.next_back()?;
        if self.back.is_empty() {
            let (leaf, at) = self.tree.find(rank);
            self.back = &leaf[..=at];
        }
        let (value, rest) = self.back.split_last()?;
        self.back = rest;
        Some(value)
    }
}

impl<T: Ord + Clone> ExactSizeIterator for MultisetRange<'_, T> {}

impl<T: Ord + Clone> PartialEq for OrderedMultiset<T> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other)
    }
}

impl<T: Ord + Clone + std::fmt::Debug> std::fmt::Debug for OrderedMultiset<T> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_set().entries(self).finish()
    }
}

from_values!([T: Ord + Clone] OrderedMultiset<T>, T);
