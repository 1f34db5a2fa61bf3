//! Sums over ranges under point additions.
//!
//! ```
//! use algo_algebra::Sum;
//!
//! let mut sums = algo_structures::FenwickTree::<Sum<i64>>::from_vec(vec![1, 2, 3]);
//! sums.add(1, 10);
//! assert_eq!(sums.fold(1..), 15);
//! assert_eq!(sums.longest_prefix(|&sum| sum <= 13), 2);
//! ```

use algo_algebra::{Commutative, Group};
use algo_range::resolve;
use std::ops::RangeBounds;

/// A Fenwick, or binary indexed, tree: as small as the array, and quicker than a segment tree.
#[derive(Clone, Debug)]
pub struct FenwickTree<M: Commutative> {
    /// Entry i is the fold over `i & (i + 1)..=i`.
    folds: Vec<M::Value>,
}

impl<M: Commutative> FenwickTree<M> {
    /// Holds the identity `len` times, in O(n).
    pub fn new(len: usize) -> Self {
        Self { folds: vec![M::identity(); len] }
    }

    /// Takes in `values`, in O(n).
    pub fn from_vec(mut values: Vec<M::Value>) -> Self {
        for i in 0..values.len() {
            let parent = i | (i + 1);
            if parent < values.len() {
                values[parent] = M::combine(&values[parent], &values[i]);
            }
        }
        Self { folds: values }
    }

    /// Combines `value` into the value at `index`, in O(log n).
    ///
    /// # Panics
    /// If `index` is out of range.
    #[inline]
    pub fn add(&mut self, mut index: usize, value: M::Value) {
        let len = self.folds.len();
        assert!(index < len, "index {index} is not within 0..{len}");
        while let Some(fold) = self.folds.get_mut(index) {
            *fold = M::combine(fold, &value);
            index |= index + 1;
        }
    }

    /// Returns the fold of the first `len` values, in O(log n).
    ///
    /// # Panics
    /// If there are fewer.
    #[inline]
    pub fn prefix(&self, len: usize) -> M::Value {
        let mut end = resolve(..len, self.folds.len()).end;
        let mut total = M::identity();
        while end > 0 {
            total = M::combine(&total, &self.folds[end - 1]);
            end &= end - 1;
        }
        total
    }

    /// Returns the fold over `range`, in O(log n).
    ///
    /// # Panics
    /// If `range` is not within the array.
    #[inline]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> M::Value
    where
        M: Group,
    {
        let range = resolve(range, self.folds.len());
        M::difference(&self.prefix(range.end), &self.prefix(range.start))
    }

    /// Returns the length of the longest prefix whose fold `fits`, in O(log n). `fits` must hold up
    /// to some length and never after it. Over counts, `sum <= k` finds the k-th item from 0.
    pub fn longest_prefix(&self, mut fits: impl FnMut(&M::Value) -> bool) -> usize {
        let (mut len, mut total) = (0, M::identity());
        let mut step = self.folds.len().next_power_of_two();
        while step > 0 {
            let longer = self.folds.get(len + step - 1).map(|fold| M::combine(&total, fold));
            if let Some(longer) = longer.filter(&mut fits) {
                (len, total) = (len + step, longer);
            }
            step /= 2;
        }
        len
    }
}
