//! Sums over ranges under point additions.
//!
//! Verified by `library-checker/point_add_range_sum`.
//!
//! ```
//! use algo_algebra::Sum;
//!
//! let mut sums = algo_structures::FenwickTree::<Sum<i64>>::from_vec(vec![1, 2, 3]);
//! sums.add(1, 10);
//! assert_eq!(sums.fold(1..), 15);
//! assert_eq!(sums.max_right(0, |&sum| sum <= 13), 2);
//! ```

use crate::std_traits::{debug_as_list, from_values, iterable};
use algo_algebra::{Commutative, Group};
use algo_range::resolve;
use std::ops::RangeBounds;

/// Leaves a gap now and then: the busiest entries are at multiples of high powers of two, and would
/// otherwise all compete for one set of the cache.
#[inline(always)]
fn slot(end: usize) -> usize {
    end + (end >> 9)
}

/// A Fenwick, or binary indexed, tree: as small as the array, and quicker than a segment tree.
#[doc(alias = "BIT")]
#[doc(alias = "binary indexed tree")]
#[doc(alias = "펜윅 트리")]
#[derive(Clone)]
pub struct FenwickTree<M: Commutative> {
    len: usize,
    /// `slot(end)` holds the fold of the k values before `end`, where k is the lowest set bit of
    /// `end`.
    folds: Vec<M::Value>,
}

impl<M: Commutative> FenwickTree<M> {
    /// Holds the identity `len` times, in O(n).
    pub fn new(len: usize) -> Self {
        assert!(len < usize::MAX / 2, "too many values");
        Self { len, folds: vec![M::identity(); slot(len) + 1] }
    }

    /// Takes in `values`, in O(n).
    pub fn from_vec(mut values: Vec<M::Value>) -> Self {
        let len = values.len();
        for i in 0..len {
            let parent = i | (i + 1);
            if parent < len {
                values[parent] = M::accumulate(&values[parent], &values[i]);
            }
        }
        values.resize(slot(len) + 1, M::identity());
        (1..len + 1).rev().for_each(|end| values.swap(end - 1, slot(end)));
        Self { len, folds: values }
    }

    /// Counts the values, in O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Returns whether there are no values, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Combines `value` into the value at `index`, in O(log n).
    ///
    /// # Panics
    /// If `index` is out of range.
    #[inline]
    #[track_caller]
    pub fn add(&mut self, mut index: usize, value: M::Value) {
        assert!(index < self.len, "index {index} is not within 0..{}", self.len);
        while index < self.len {
            // SAFETY: `folds` reaches to `slot(len)`.
            let fold = unsafe { self.folds.get_unchecked_mut(slot(index + 1)) };
            *fold = M::accumulate(fold, &value);
            index |= index + 1;
        }
    }

    /// Returns the fold of the first `len` values, in O(log n).
    ///
    /// # Panics
    /// If there are fewer.
    #[doc(alias = "accum")]
    #[inline]
    #[track_caller]
    pub fn prefix(&self, len: usize) -> M::Value {
        let mut end = resolve(..len, self.len).end;
        let mut total = M::identity();
        while end > 0 {
            total = M::accumulate(&total, &self.folds[slot(end)]);
            end &= end - 1;
        }
        total
    }

    /// Returns the fold over `range`, in O(log n).
    ///
    /// # Panics
    /// If `range` is not within the array.
    #[doc(alias = "query")]
    #[doc(alias = "sum")]
    #[inline]
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> M::Value
    where
        M: Group,
    {
        let range = resolve(range, self.len);
        // One loop serves both ends until they meet. An end that is 0 reads the identity.
        let (mut start, mut end) = (range.start, range.end);
        let (mut before, mut through) = (M::identity(), M::identity());
        while start != end {
            // SAFETY: `folds` reaches to `slot(len)`.
            let fold = |end: usize| unsafe { self.folds.get_unchecked(slot(end)) };
            before = M::accumulate(&before, fold(start));
            through = M::accumulate(&through, fold(end));
            (start, end) = (start & start.wrapping_sub(1), end & end.wrapping_sub(1));
        }
        M::difference(&through, &before)
    }

    /// Returns the value at `index`, in O(log n).
    ///
    /// # Panics
    /// If `index` is out of range.
    #[track_caller]
    pub fn get(&self, index: usize) -> M::Value
    where
        M: Group,
    {
        self.fold(index..=index)
    }

    /// Returns the values in order, each at the cost of [`get`](Self::get).
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = M::Value> + ExactSizeIterator + '_
    where
        M: Group,
    {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Replaces the value at `index`, in O(log n).
    ///
    /// # Panics
    /// If `index` is out of range.
    #[track_caller]
    pub fn set(&mut self, index: usize, value: M::Value)
    where
        M: Group,
    {
        self.add(index, M::difference(&value, &self.get(index)));
    }

    /// As [`SegmentTree::max_right`](crate::SegmentTree::max_right), in O(log n). Over counts,
    /// `max_right(0, |&sum| sum <= k)` finds the k-th item from 0.
    #[doc(alias = "lower_bound")]
    #[doc(alias = "kth")]
    #[track_caller]
    pub fn max_right(&self, start: usize, mut fits: impl FnMut(&M::Value) -> bool) -> usize
    where
        M: Group,
    {
        let (before, mut end, mut total) = (self.prefix(start), 0, M::identity());
        let mut step = self.len.next_power_of_two();
        while step > 0 {
            if end + step <= self.len {
                let longer = M::accumulate(&total, &self.folds[slot(end + step)]);
                if end + step <= start || fits(&M::difference(&longer, &before)) {
                    (end, total) = (end + step, longer);
                }
            }
            step /= 2;
        }
        end
    }
}

from_values!([M: Commutative] FenwickTree<M>, M::Value);
iterable!([M: Commutative + Group] FenwickTree<M>, M::Value);
debug_as_list!([M: Commutative + Group] FenwickTree<M>, M::Value);
