//! A lazy segment tree that keeps all its versions, and copies ranges between them.
//!
//! Verified by `library-checker/persistent_range_affine_range_sum`.
//!
//! ```
//! use algo_algebra::{Add, Sum};
//! use algo_structures::{PersistentLazySegmentTree, Version};
//!
//! let mut sums = PersistentLazySegmentTree::<Sum<i32>, Add<i32>>::from_vec(vec![1, 2, 3]);
//! let raised = sums.apply(Version::FIRST, .., 10);
//! let mixed = sums.copy_range(raised, 1..2, Version::FIRST);
//! assert_eq!(sums.fold(mixed, ..), 11 + 2 + 13);
//! ```

use super::branches::{Branches, Tree};
use crate::Version;
use algo_algebra::{Action, Monoid};
use algo_range::resolve;
use std::ops::RangeBounds;

/// An array of fixed length in which a change to a range makes a new [`Version`]. It is several
/// times quicker than a [`PersistentSequence`](crate::PersistentSequence), whose length can change.
///
/// Methods take O(log n) time, those that make a version as much memory, and they panic on a range
/// outside the array.
#[doc(alias = "persistent lazy segment tree")]
#[doc(alias = "persistent lazy propagation")]
#[doc(alias = "퍼시스턴트 레이지 세그")]
#[derive(Clone)]
pub struct PersistentLazySegmentTree<M: Monoid, A: Action<M>> {
    len: usize,
    branches: Branches<M, A>,
    roots: Vec<Tree<M, A>>,
}

impl<M: Monoid, A: Action<M>> PersistentLazySegmentTree<M, A> {
    /// Makes [`Version::FIRST`] hold `value` `len` times. The length may be huge.
    pub fn filled(len: usize, value: M::Value) -> Self {
        let mut branches = Branches::new();
        Self { len, roots: vec![branches.fill(len, value)], branches }
    }

    /// Makes [`Version::FIRST`] hold `values`, in O(n).
    pub fn from_vec(values: Vec<M::Value>) -> Self {
        let mut branches = Branches::new();
        Self { len: values.len(), roots: vec![branches.build(&values)], branches }
    }

    /// Counts the values of any version, in O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Returns whether there are no values, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len == 0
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
        self.branches.fold(&self.roots[version.0 as usize], self.len, resolve(range, self.len))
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

    #[track_caller]
    fn derive<const N: usize>(
        &mut self,
        versions: [Version; N],
        range: impl RangeBounds<usize>,
        replace: &impl Fn([Tree<M, A>; N], usize) -> Tree<M, A>,
    ) -> Version {
        let roots = versions.map(|version| self.roots[version.0 as usize].clone());
        self.branches.freeze();
        self.roots.push(self.branches.change(roots, self.len, resolve(range, self.len), replace));
        Version(self.roots.len() as u32 - 1)
    }
}

impl<M: Monoid, A: Action<M>> From<Vec<M::Value>> for PersistentLazySegmentTree<M, A> {
    fn from(values: Vec<M::Value>) -> Self {
        Self::from_vec(values)
    }
}

impl<M: Monoid, A: Action<M>> FromIterator<M::Value> for PersistentLazySegmentTree<M, A> {
    fn from_iter<I: IntoIterator<Item = M::Value>>(values: I) -> Self {
        Self::from_vec(values.into_iter().collect())
    }
}
