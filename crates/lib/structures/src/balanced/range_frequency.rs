//! How often a value occurs in a range, under point changes.
//!
//! Verified by `library-checker/majority_voting`.
//!
//! ```
//! let mut letters: algo_structures::RangeFrequency<char> = "banana".chars().collect();
//! letters.set(0, 'a');
//! assert_eq!(letters.count(..4, &'a'), 3);
//! ```

use crate::std_traits::from_values;
use crate::{HashTable, OrderedMultiset};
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
    indices: HashTable<T, OrderedMultiset<u32>>,
}

impl<T: Hash + Eq + Clone> RangeFrequency<T> {
    /// Takes in `values`, in O(n log n).
    #[doc(alias = "new")]
    pub fn from_vec(values: Vec<T>) -> Self {
        let mut indices = HashTable::<T, OrderedMultiset<u32>>::new();
        for (value, index) in values.iter().zip(0..) {
            indices.entry(value.clone()).or_default().insert(index);
        }
        Self { values, indices }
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
        let old = std::mem::replace(&mut self.values[index], value.clone());
        self.indices.entry(old).or_default().remove(&(index as u32));
        self.indices.entry(value).or_default().insert(index as u32);
    }

    /// Counts the indices in `range` that hold `value`.
    #[track_caller]
    pub fn count(&self, range: impl RangeBounds<usize>, value: &T) -> usize {
        let range = resolve(range, self.values.len());
        self.indices
            .get(value)
            .map_or(0, |set| set.count_within(range.start as u32..range.end as u32))
    }
}

impl<T: Hash + Eq + Clone> std::ops::Index<usize> for RangeFrequency<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, index: usize) -> &T {
        &self.values()[index]
    }
}

from_values!([T: Hash + Eq + Clone] RangeFrequency<T>, T);
