//! A segment tree over a huge array, whose nodes are made when they are first needed.
//!
//! Verified by `library-checker/range_affine_range_sum_large_array`.
//!
//! ```
//! use algo_algebra::{Add, Sum};
//!
//! let mut sums = algo_structures::SparseSegmentTree::<Sum<i64>, Add<i64>>::filled(1 << 40, 1);
//! sums.apply(5..1 << 30, 2);
//! sums.set(6, 0);
//! assert_eq!(sums.fold(4..8), 1 + 3 + 0 + 3);
//! ```

use super::branches::{Branches, Tree};
use algo_algebra::{Action, Monoid, NoAction};
use std::ops::RangeBounds;

/// A lazy segment tree of up to 2^63 values that takes memory only where it was changed.
///
/// Methods take O(log n) time, changes as much memory, and they panic on an index or range outside
/// the array.
#[doc(alias = "dynamic segment tree")]
#[doc(alias = "implicit segment tree")]
#[doc(alias = "다이나믹 세그먼트 트리")]
#[doc(alias = "동적 세그")]
#[derive(Clone)]
pub struct SparseSegmentTree<M: Monoid, A: Action<M> = NoAction> {
    branches: Branches<M, A>,
    root: Tree<M, A>,
}

impl<M: Monoid, A: Action<M>> SparseSegmentTree<M, A> {
    /// Holds the identity `len` times.
    ///
    /// # Panics
    /// If that is an infinity which maps would not change, as under `Add` on `Min` or `Max`.
    #[track_caller]
    pub fn new(len: usize) -> Self {
        Self::filled(len, Branches::<M, A>::finite_identity())
    }

    /// Holds `value` `len` times.
    #[track_caller]
    pub fn filled(len: usize, value: M::Value) -> Self {
        let mut branches = Branches::new(len);
        Self { root: branches.fill(value), branches }
    }

    /// Counts the values, in O(1).
    pub fn len(&self) -> usize {
        self.branches.len
    }

    /// Returns whether there are no values, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the value at `index`.
    #[track_caller]
    pub fn get(&self, index: usize) -> M::Value {
        self.fold(index..=index)
    }

    /// Replaces the value at `index`.
    #[track_caller]
    pub fn set(&mut self, index: usize, value: M::Value) {
        self.change(index..=index, &|_, _| Branches::<M, A>::leaf(value.clone()));
    }

    /// Applies `map` to each value in `range`.
    #[track_caller]
    pub fn apply(&mut self, range: impl RangeBounds<usize>, map: A::Map) {
        self.change(range, &|[own], len| Branches::<M, A>::mapped(&own, &map, len));
    }

    /// Returns the fold over `range`.
    #[doc(alias = "query")]
    #[doc(alias = "prod")]
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> M::Value {
        self.branches.fold(&self.root, range)
    }

    #[track_caller]
    fn change(
        &mut self,
        range: impl RangeBounds<usize>,
        replace: &impl Fn([Tree<M, A>; 1], usize) -> Tree<M, A>,
    ) {
        self.root = self.branches.change([self.root.clone()], range, replace);
    }
}

/// Shows only the length, which may be huge.
impl<M: Monoid, A: Action<M>> std::fmt::Debug for SparseSegmentTree<M, A> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter
            .debug_struct("SparseSegmentTree")
            .field("len", &self.len())
            .finish_non_exhaustive()
    }
}
