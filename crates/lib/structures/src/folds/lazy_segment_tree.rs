//! Folds over ranges under updates of whole ranges.
//!
//! Verified by `library-checker/range_add_range_min`.
//!
//! ```
//! use algo_algebra::{Add, Sum};
//!
//! let mut sums = algo_structures::LazySegmentTree::<Sum<i64>, Add<i64>>::new(5);
//! sums.apply(1..4, 10);
//! assert_eq!(sums.fold(2..), 20);
//! ```

use super::pending_maps::{Folds, PendingMaps, prefetch_above};
use crate::SegmentTree;
use crate::std_traits::{debug_as_list, from_values, iterable};
use algo_algebra::{Action, InOrder, Monoid};
use algo_range::resolve;
use std::collections::BTreeSet;
use std::ops::RangeBounds;

/// A segment tree over the monoid `M` whose ranges take the maps of `A`. Neither need commute.
///
/// Each method panics on an index or range outside the array.
#[doc(alias = "lazy propagation")]
#[doc(alias = "lazy segtree")]
#[doc(alias = "느리게 갱신되는 세그먼트 트리")]
#[doc(alias = "레이지 세그")]
#[doc(alias = "RangeAddRangeSum")]
#[doc(alias = "RangeAddRangeMin")]
#[derive(Clone)]
pub struct LazySegmentTree<M: Monoid, A: Action<M>> {
    tree: SegmentTree<M>,
    /// Of the inner nodes only.
    pending: PendingMaps<A>,
    /// The indices that still hold the infinity that `new` put there, if maps would not change it.
    unset: BTreeSet<usize>,
}

impl<M: Monoid, A: Action<M>> LazySegmentTree<M, A> {
    /// Holds the identity `len` times, in O(n).
    ///
    /// For `Min` and `Max` that is an infinity, so adding to a value that was never `set` panics.
    /// Say what is meant: `from_vec(vec![0; len])`, or `from_vec(vec![i64::MIN; len])`, whose
    /// infinities stay as they are.
    pub fn new(len: usize) -> Self {
        let unset = (0..if A::identity_is_infinite() { len } else { 0 }).collect();
        Self { unset, ..Self::from_vec(vec![M::identity(); len]) }
    }

    /// Takes in `values`, in O(n).
    pub fn from_vec(values: Vec<M::Value>) -> Self {
        let tree = SegmentTree::from_vec(values);
        let pending = PendingMaps::new(tree.leaves());
        Self { tree, pending, unset: BTreeSet::new() }
    }

    /// Counts the values, in O(1).
    pub fn len(&self) -> usize {
        self.tree.len
    }

    /// Returns whether there are no values, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the value at `index`, in O(log n).
    #[track_caller]
    pub fn get(&self, index: usize) -> M::Value {
        let leaf = self.tree.leaf(index);
        self.lift(leaf, self.tree.folds[leaf].clone(), 1)
    }

    /// Returns the values in order, each at the cost of [`get`](Self::get).
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = M::Value> + ExactSizeIterator + '_ {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Replaces the value at `index`, in O(log n).
    #[track_caller]
    pub fn set(&mut self, index: usize, value: M::Value) {
        let leaf = self.tree.leaf(index);
        self.pending.clear_above(leaf, &mut self.tree);
        self.tree.set(index, value);
        if A::identity_is_infinite() {
            self.unset.remove(&index);
        }
    }

    /// Returns the fold over `range`, in O(log n).
    #[doc(alias = "query")]
    #[doc(alias = "prod")]
    #[doc(alias = "all_prod")]
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> M::Value {
        let range = resolve(range, self.tree.len);
        if range.len() <= 1 {
            return if range.is_empty() { M::identity() } else { self.get(range.start) };
        }
        // Climb from both ends. Maps are applied to the two partial folds, not pushed down.
        let (folds, pending) = (&self.tree.folds[..], &self.pending.maps[..]);
        let (mut a, mut b) = (self.tree.leaf(range.start), self.tree.leaf(range.end - 1));
        prefetch_above(folds, [a, b]);
        prefetch_above(pending, [a / 2, b / 2]);
        let (mut left, mut right) = (folds[a].clone(), folds[b].clone());
        let (mut left_len, mut right_len, mut width) = (1, 1, 1);
        while a ^ b != 1 {
            // A sibling outside the range is read as node 0, the identity.
            let (after, before) = (1 - a % 2, b % 2);
            left = M::combine(&left, &folds[(a ^ 1) * after]);
            right = M::combine(&folds[(b ^ 1) * before], &right);
            (left_len, right_len) = (left_len + width * after, right_len + width * before);
            (a, b, width) = (a / 2, b / 2, width * 2);
            left = A::apply(&pending[a], &left, left_len);
            right = A::apply(&pending[b], &right, right_len);
        }
        self.lift(a, M::combine(&left, &right), range.len())
    }

    /// Applies `map` to each value in `range`, in O(log n).
    #[doc(alias = "update")]
    #[doc(alias = "apply_range")]
    #[track_caller]
    pub fn apply(&mut self, range: impl RangeBounds<usize>, map: A::Map) {
        let range = resolve(range, self.tree.len);
        if range.is_empty() {
            return;
        }
        assert!(
            !A::identity_is_infinite() || self.unset.range(range.clone()).next().is_none(),
            "new() fills this tree with infinities, which stay so: use from_vec(vec![0; len])"
        );
        let (mut first, mut last) = (self.tree.leaf(range.start), self.tree.leaf(range.end - 1));
        prefetch_above(&self.tree.folds, [first, last]);
        self.pending.apply([first, last], map, &mut self.tree);
        while first > 1 {
            (first, last) = (first / 2, last / 2);
            self.tree.pull(first);
            self.tree.pull(last);
        }
    }

    /// As [`SegmentTree::max_right`], in O(log n).
    #[track_caller]
    pub fn max_right(&self, start: usize, fits: impl FnMut(&M::Value) -> bool) -> usize {
        let count = resolve(start.., self.tree.len).len();
        start + self.search::<true>(start, count, fits)
    }

    /// As [`SegmentTree::min_left`], in O(log n).
    #[track_caller]
    pub fn min_left(&self, end: usize, fits: impl FnMut(&M::Value) -> bool) -> usize {
        let count = resolve(..end, self.tree.len).len();
        end - self.search::<false>(end, count, fits)
    }

    #[track_caller]
    fn search<const RIGHTWARDS: bool>(
        &self,
        from: usize,
        count: usize,
        fits: impl FnMut(&M::Value) -> bool,
    ) -> usize {
        // The nodes from the root to the last one read, each with all that its children are owed.
        // The search reads nodes in order, so each joins this path once.
        let mut path = vec![(0, A::identity_map())];
        let fold_of = |node: usize| {
            let depth = node.ilog2() as usize;
            path.truncate(depth + 1);
            while path[path.len() - 1].0 != node >> (depth + 2 - path.len()) {
                path.pop();
            }
            for level in path.len()..=depth {
                let above = node >> (depth + 1 - level);
                path.push((
                    above,
                    A::compose(InOrder {
                        earlier: &self.pending.maps[above],
                        later: &path[level - 1].1,
                    }),
                ));
            }
            A::apply(&path[depth].1, &self.tree.folds[node], self.tree.leaves() >> depth)
        };
        self.tree.reach::<RIGHTWARDS>(from, count, fold_of, fits)
    }

    /// Applies the maps that wait above `node` to a fold of `len` values below it.
    #[inline]
    #[track_caller]
    fn lift(&self, node: usize, mut fold: M::Value, len: usize) -> M::Value {
        for map in self.pending.upwards(node / 2) {
            fold = A::apply(map, &fold, len);
        }
        fold
    }
}

impl<M: Monoid, A: Action<M>> Folds<A> for SegmentTree<M> {
    #[inline(always)]
    #[track_caller]
    fn map(&mut self, node: usize, map: &A::Map, len: usize) {
        self.folds[node] = A::apply(map, &self.folds[node], len);
    }
}

from_values!([M: Monoid, A: Action<M>] LazySegmentTree<M, A>, M::Value);
iterable!([M: Monoid, A: Action<M>] LazySegmentTree<M, A>, M::Value);
debug_as_list!([M: Monoid, A: Action<M>] LazySegmentTree<M, A>, M::Value);
