//! How often a value occurs in a range, under point changes.
//!
//! Verified by `library-checker/majority_voting`.
//!
//! ```
//! let mut letters: algo_structures::RangeFrequency<char> = "banana".chars().collect();
//! letters.set(0, 'a');
//! assert_eq!(letters.count(..4, &'a'), 3);
//! ```

use super::core::{EMPTY, Forest};
use super::keys::Key;
use crate::HashTable;
use algo_range::resolve;
use std::hash::Hash;
use std::ops::RangeBounds;

/// An array with an ordered set of indices for each value. Methods take O(log n), and panic on an
/// index or range outside the array.
#[doc(alias = "count occurrences in range")]
#[doc(alias = "구간 빈도")]
#[derive(Clone, Debug)]
pub struct RangeFrequency<T> {
    values: Vec<T>,
    forest: Forest<Key<u32>>,
    trees: HashTable<T, u32>,
}

impl<T: Hash + Eq + Clone> RangeFrequency<T> {
    /// Takes in `values`, in O(n log n).
    #[doc(alias = "new")]
    pub fn from_vec(values: Vec<T>) -> Self {
        let (mut forest, mut trees) = (Forest::sorted(Vec::new()).0, HashTable::new());
        for (value, index) in values.iter().zip(0..) {
            let tree = trees.get_or_insert(value.clone(), EMPTY);
            *tree = forest.insert(*tree, forest.len(*tree), Key(index));
        }
        Self { values, forest, trees }
    }

    /// Counts the values, in O(1).
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Returns whether there are no values, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns all values in order, in O(1).
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// Replaces the value at `index`.
    #[track_caller]
    pub fn set(&mut self, index: usize, value: T) {
        let old = self
            .trees
            .get_or_insert(std::mem::replace(&mut self.values[index], value.clone()), EMPTY);
        *old = self.forest.remove_value(*old, &(index as u32)).unwrap_or(*old);
        let new = self.trees.get_or_insert(value, EMPTY);
        *new = self.forest.insert_value(*new, index as u32);
    }

    /// Counts the indices in `range` that hold `value`.
    #[track_caller]
    pub fn count(&self, range: impl RangeBounds<usize>, value: &T) -> usize {
        let range = resolve(range, self.values.len());
        self.trees.get(value).map_or(0, |&tree| {
            self.forest.ranks_within(tree, range.start as u32..range.end as u32).len()
        })
    }
}

impl<T: Hash + Eq + Clone> From<Vec<T>> for RangeFrequency<T> {
    fn from(values: Vec<T>) -> Self {
        Self::from_vec(values)
    }
}

impl<T: Hash + Eq + Clone> FromIterator<T> for RangeFrequency<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self::from_vec(values.into_iter().collect())
    }
}

impl<T: Hash + Eq + Clone> std::ops::Index<usize> for RangeFrequency<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, index: usize) -> &T {
        &self.values()[index]
    }
}
