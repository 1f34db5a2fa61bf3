//! A sorted multiset with ranks.
//!
//! Verified by `library-checker/ordered_set`.
//!
//! ```
//! let mut scores: algo_structures::OrderedMultiset<_> = [30, 10, 30].into_iter().collect();
//! scores.insert(20);
//! assert_eq!((scores.kth(2), scores.rank(&30), scores.count_within(20..)), (Some(&30), 2, 3));
//! assert!(scores.remove(&10));
//! assert_eq!(scores.last_in(..30), Some(&20));
//! ```

use super::{b_tree::BTree, keys::ranks_within};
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
#[derive(Clone, Debug)]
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
        let mut set = Self::new();
        values.sort_unstable();
        values.into_iter().for_each(|value| set.insert(value));
        set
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
        let rank = self.rank(value);
        (self.kth(rank) == Some(value)).then(|| self.tree.remove(rank)).is_some()
    }

    /// Returns whether there is a copy of `value`.
    pub fn contains(&self, value: &T) -> bool {
        self.kth(self.rank(value)) == Some(value)
    }

    /// Counts the values that are less than `value`.
    pub fn rank(&self, value: &T) -> usize {
        self.tree.count_before(|other| other < value)
    }

    /// Returns the value that has `k` before it, if there are that many.
    pub fn kth(&self, k: usize) -> Option<&T> {
        self.tree.get(k)
    }

    /// Counts the values within `values`.
    #[doc(alias = "count")]
    pub fn count_within(&self, values: impl RangeBounds<T>) -> usize {
        self.ranks(values).len()
    }

    /// Returns the least value within `values`.
    #[doc(alias = "first")]
    #[doc(alias = "min")]
    pub fn first_in(&self, values: impl RangeBounds<T>) -> Option<&T> {
        self.kth(self.ranks(values).next()?)
    }

    /// Returns the greatest value within `values`.
    #[doc(alias = "last")]
    #[doc(alias = "max")]
    pub fn last_in(&self, values: impl RangeBounds<T>) -> Option<&T> {
        self.kth(self.ranks(values).next_back()?)
    }

    /// Returns the values, ascending, each in O(log n).
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        (0..self.len()).filter_map(|k| self.kth(k))
    }

    fn ranks(&self, values: impl RangeBounds<T>) -> Range<usize> {
        ranks_within(values, self.len(), |bound, or_equal| match or_equal {
            true => self.tree.count_before(|value| value <= bound),
            false => self.rank(bound),
        })
    }
}

impl<T: Ord + Clone> Default for OrderedMultiset<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Ord + Clone> From<Vec<T>> for OrderedMultiset<T> {
    fn from(values: Vec<T>) -> Self {
        Self::from_vec(values)
    }
}

impl<T: Ord + Clone> FromIterator<T> for OrderedMultiset<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self::from_vec(values.into_iter().collect())
    }
}

impl<'a, T: Ord + Clone> IntoIterator for &'a OrderedMultiset<T> {
    type Item = &'a T;
    type IntoIter = Box<dyn DoubleEndedIterator<Item = Self::Item> + 'a>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new(self.iter())
    }
}

impl<T: Ord + Clone> Extend<T> for OrderedMultiset<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, values: I) {
        for value in values {
            self.insert(value);
        }
    }
}
