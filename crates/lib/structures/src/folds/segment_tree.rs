//! Folds over ranges under point changes.
//!
//! Verified by `library-checker/majority_voting`.
//!
//! ```
//! use algo_algebra::Sum;
//!
//! let mut sums = algo_structures::SegmentTree::<Sum<u32>>::from_vec(vec![4, 1, 2, 7]);
//! sums.set(0, 3);
//! assert_eq!(sums.fold(..3), 6);
//! assert_eq!(sums.max_right(1, |&sum| sum <= 5), 3);
//! ```

use crate::std_traits::{debug_as_list, from_values, iterable};
use algo_algebra::{Monoid, make_room, prefetch};
use algo_range::resolve;
use std::ops::{Range, RangeBounds};

/// A segment tree over any monoid. Each method panics on an index or range outside the array.
#[doc(alias = "segtree")]
#[doc(alias = "RMQ")]
#[doc(alias = "세그먼트 트리")]
#[doc(alias = "세그트리")]
#[derive(Clone)]
pub struct SegmentTree<M: Monoid> {
    pub(crate) len: usize,
    /// Node i has the children 2i and 2i + 1. The leaves, a power of two, are the second half.
    pub(crate) folds: Vec<M::Value>,
}

impl<M: Monoid> SegmentTree<M> {
    /// Holds the identity `len` times, in O(n).
    pub fn new(len: usize) -> Self {
        make_room::<M::Value>(len);
        Self { len, folds: vec![M::identity(); 2 * len.next_power_of_two()] }
    }

    /// Takes in `values`, in O(n).
    pub fn from_vec(values: Vec<M::Value>) -> Self {
        let mut tree = Self::new(values.len());
        let leaves = tree.leaves();
        tree.folds[leaves..].iter_mut().zip(values).for_each(|(leaf, value)| *leaf = value);
        (1..leaves).rev().for_each(|node| tree.pull(node));
        tree
    }

    /// Counts the values, in O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Returns whether there are no values, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the value at `index`, in O(1).
    #[track_caller]
    pub fn get(&self, index: usize) -> M::Value {
        self.folds[self.leaf(index)].clone()
    }

    /// Returns the values in order, each at the cost of [`get`](Self::get).
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = M::Value> + ExactSizeIterator + '_ {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Returns all values in order, in O(1).
    pub fn values(&self) -> &[M::Value] {
        &self.folds[self.leaves()..][..self.len]
    }

    /// Replaces the value at `index`, in O(log n).
    #[doc(alias = "update")]
    #[inline]
    #[track_caller]
    pub fn set(&mut self, index: usize, value: M::Value) {
        let mut node = self.leaf(index);
        self.folds[node] = value;
        while node > 1 {
            node /= 2;
            self.pull(node);
        }
    }

    /// Returns the fold over `range`, in O(log n).
    #[doc(alias = "query")]
    #[doc(alias = "prod")]
    #[doc(alias = "all_prod")]
    #[inline]
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> M::Value {
        let range = resolve(range, self.len);
        let (mut start, mut end) = (range.start + self.leaves(), range.end + self.leaves());
        if let [first, rest @ ..] = &self.folds[start..end] {
            if rest.len() < 4 {
                return rest.iter().fold(first.clone(), |all, value| M::combine(&all, value));
            }
        }
        let (mut left, mut right) = (M::identity(), M::identity());
        while start < end {
            // Node 0 is the identity: reading it is quicker than a branch that cannot be predicted.
            left = M::combine(&left, &self.folds[start * (start % 2)]);
            right = M::combine(&self.folds[(end - 1) * (end % 2)], &right);
            (start, end) = ((start + 1) / 2, end / 2);
        }
        M::combine(&left, &right)
    }

    /// Starts to load what a fold of `range` reads near the leaves, in O(1). Where several ranges are
    /// known at once, this lets their waits for memory overlap.
    #[inline]
    pub fn prefetch(&self, range: &Range<usize>) {
        for end in [range.start, range.end].map(|end| end.wrapping_add(self.leaves())) {
            (0..3).for_each(|height| prefetch(&self.folds, end >> height));
        }
    }

    /// Returns the greatest `end` for which the fold over `start..end` `fits`, in O(log n).
    ///
    /// `fits` must hold for the identity, and never again once it has failed for a shorter range.
    #[track_caller]
    pub fn max_right(&self, start: usize, fits: impl FnMut(&M::Value) -> bool) -> usize {
        let count = resolve(start.., self.len).len();
        start + self.reach::<true>(start, count, |node| self.folds[node].clone(), fits)
    }

    /// Returns the least `start` for which the fold over `start..end` `fits`, in O(log n).
    ///
    /// `fits` must hold for the identity, and never again once it has failed for a shorter range.
    #[track_caller]
    pub fn min_left(&self, end: usize, fits: impl FnMut(&M::Value) -> bool) -> usize {
        let count = resolve(..end, self.len).len();
        end - self.reach::<false>(end, count, |node| self.folds[node].clone(), fits)
    }

    /// Counts how many of the `count` values on one side of the gap `from` can be folded and still
    /// fit. `fold_of` gives a node's fold.
    #[track_caller]
    pub(crate) fn reach<const RIGHTWARDS: bool>(
        &self,
        from: usize,
        count: usize,
        mut fold_of: impl FnMut(usize) -> M::Value,
        mut fits: impl FnMut(&M::Value) -> bool,
    ) -> usize {
        let (mut taken, mut total) = (0, M::identity());
        assert!(fits(&total), "the identity must fit");
        // Take the tallest node that starts here; after a failure, only lower ones.
        let mut ceiling = usize::BITS;
        while taken < count && ceiling > 0 {
            let gap = self.leaves() + if RIGHTWARDS { from + taken } else { from - taken };
            let height = gap.trailing_zeros().min((count - taken).ilog2()).min(ceiling - 1);
            let longer = match RIGHTWARDS {
                true => M::combine(&total, &fold_of(gap >> height)),
                false => M::combine(&fold_of((gap >> height) - 1), &total),
            };
            if fits(&longer) {
                (taken, total) = (taken + (1 << height), longer);
            } else {
                ceiling = height;
            }
        }
        taken
    }

    #[inline]
    pub(crate) fn leaves(&self) -> usize {
        self.folds.len() / 2
    }

    #[inline]
    #[track_caller]
    pub(crate) fn leaf(&self, index: usize) -> usize {
        assert!(index < self.len, "index {index} is not within 0..{}", self.len);
        self.leaves() + index
    }

    #[inline]
    pub(crate) fn pull(&mut self, node: usize) {
        self.folds[node] = M::combine(&self.folds[2 * node], &self.folds[2 * node + 1]);
    }
}

impl<M: Monoid> std::ops::Index<usize> for SegmentTree<M> {
    type Output = M::Value;

    #[track_caller]
    fn index(&self, index: usize) -> &M::Value {
        &self.folds[self.leaf(index)]
    }
}

from_values!([M: Monoid] SegmentTree<M>, M::Value);
iterable!([M: Monoid] SegmentTree<M>, M::Value);
debug_as_list!([M: Monoid] SegmentTree<M>, M::Value);
