//! A segment tree that keeps all its versions.
//!
//! Verified by `boj/16978` and `library-checker/persistent_range_affine_range_sum`.
//!
//! ```
//! use algo_algebra::{Add, Sum};
//! use algo_structures::{PersistentSegmentTree, Version};
//!
//! let mut counts = PersistentSegmentTree::<Sum<u32>>::new(1_000_000_000);
//! let one = counts.set(Version::FIRST, 70, 1);
//! let two = counts.set(one, 500, 1);
//! assert_eq!((counts.fold(one, ..), counts.fold(two, 100..)), (1, 1));
//! // The first index that came after version `one`:
//! assert_eq!(counts.max_right(one, two, |old, new| new - old == 0), 500);
//!
//! let mut sums = PersistentSegmentTree::<Sum<i32>, Add<i32>>::from_vec(vec![1, 2, 3]);
//! let raised = sums.apply(Version::FIRST, .., 10);
//! let mixed = sums.copy_range(raised, 1..2, Version::FIRST);
//! assert_eq!(sums.fold(mixed, ..), 11 + 2 + 13);
//! ```

use super::branches::{Branches, Tree};
use crate::Version;
use crate::std_traits::from_values;
use algo_algebra::{Action, Monoid, NoAction};
use std::ops::RangeBounds;

/// A segment tree in which a change makes a new [`Version`] and leaves the old ones readable.
///
/// Its ranges take the maps of `A`. It is several times quicker than a
/// [`PersistentSequence`](crate::PersistentSequence), whose length can change.
///
/// Methods take O(log n) time, those that make a version as much memory, and they panic on an index
/// or range outside the array. Only changed parts take memory, so the length may be huge.
#[doc(alias = "PST")]
#[doc(alias = "persistent segtree")]
#[doc(alias = "persistent lazy segment tree")]
#[doc(alias = "persistent lazy propagation")]
#[doc(alias = "퍼시스턴트 세그먼트 트리")]
#[doc(alias = "퍼시스턴트 레이지 세그")]
#[derive(Clone)]
pub struct PersistentSegmentTree<M: Monoid, A: Action<M> = NoAction> {
    branches: Branches<M, A>,
    roots: Vec<Tree<M, A>>,
}

impl<M: Monoid, A: Action<M>> PersistentSegmentTree<M, A> {
    /// Makes [`Version::FIRST`] hold the identity `len` times.
    ///
    /// # Panics
    /// If that is an infinity which maps would not change, as under `Add` on `Min` or `Max`.
    #[track_caller]
    pub fn new(len: usize) -> Self {
        Self::filled(len, Branches::<M, A>::finite_identity())
    }

    /// Makes [`Version::FIRST`] hold `value` `len` times.
    #[track_caller]
    pub fn filled(len: usize, value: M::Value) -> Self {
        let mut branches = Branches::new(len);
        Self { roots: vec![branches.fill(value)], branches }
    }

    /// Makes [`Version::FIRST`] hold `values`, in O(n).
    pub fn from_vec(values: Vec<M::Value>) -> Self {
        let mut branches = Branches::new(values.len());
        Self { roots: vec![branches.build(&values)], branches }
    }

    /// Counts the values of any version, in O(1).
    pub fn len(&self) -> usize {
        self.branches.len
    }

    /// Returns whether there are no values, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the value at `index`.
    #[track_caller]
    pub fn get(&self, version: Version, index: usize) -> M::Value {
        self.fold(version, index..=index)
    }

    /// Returns the fold over `range`.
    #[doc(alias = "query")]
    #[doc(alias = "prod")]
    #[track_caller]
    pub fn fold(&self, version: Version, range: impl RangeBounds<usize>) -> M::Value {
        self.branches.fold(self.root(version), range)
    }

    /// Returns a version with `value` at `index`.
    #[track_caller]
    pub fn set(&mut self, version: Version, index: usize, value: M::Value) -> Version {
        self.derive([version], index..=index, &|_, _| Branches::<M, A>::leaf(value.clone()))
    }

    /// Returns a version with `map` applied to each value in `range`.
    #[track_caller]
    pub fn apply(
        &mut self,
        version: Version,
        range: impl RangeBounds<usize>,
        map: A::Map,
    ) -> Version {
        self.derive([version], range, &|[own], len| Branches::<M, A>::mapped(&own, &map, len))
    }

    /// Returns a version like `version`, but whose values in `range` are those of `source`.
    #[track_caller]
    pub fn copy_range(
        &mut self,
        version: Version,
        range: impl RangeBounds<usize>,
        source: Version,
    ) -> Version {
        self.derive([version, source], range, &|[_, source], _| source)
    }

    /// Returns the greatest `end` for which the folds over `..end` in two versions `fit`, which must
    /// hold up to some end and never after it. Over counts, `new - old <= k` finds the k-th item.
    pub fn max_right(
        &self,
        old: Version,
        new: Version,
        fit: impl FnMut(&M::Value, &M::Value) -> bool,
    ) -> usize {
        let roots = [self.root(old).clone(), self.root(new).clone()];
        self.branches.max_right(roots, fit)
    }

    fn root(&self, version: Version) -> &Tree<M, A> {
        &self.roots[version.0 as usize]
    }

    #[track_caller]
    fn derive<const N: usize>(
        &mut self,
        versions: [Version; N],
        range: impl RangeBounds<usize>,
        replace: &impl Fn([Tree<M, A>; N], usize) -> Tree<M, A>,
    ) -> Version {
        let roots = versions.map(|version| self.root(version).clone());
        self.branches.freeze();
        self.roots.push(self.branches.change(roots, range, replace));
        Version(self.roots.len() as u32 - 1)
    }
}

from_values!([M: Monoid, A: Action<M>] PersistentSegmentTree<M, A>, M::Value);

/// Shows only the length, which may be huge.
impl<M: Monoid, A: Action<M>> std::fmt::Debug for PersistentSegmentTree<M, A> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter
            .debug_struct("PersistentSegmentTree")
            .field("len", &self.len())
            .finish_non_exhaustive()
    }
}
