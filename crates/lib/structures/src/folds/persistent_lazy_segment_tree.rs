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

use crate::Version;
use algo_algebra::{Action, Monoid};
use algo_range::resolve;
use std::ops::{Range, RangeBounds};

/// A subtree as its parent holds it. So giving it a map copies no node.
#[derive(Clone)]
struct Branch<V, F> {
    /// The index of its two halves, if it has more than one value.
    halves: u32,
    fold: V,
    /// The map that `fold` has had and the halves have not.
    pending: F,
}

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
    nodes: Vec<[Branch<M::Value, A::Value>; 2]>,
    roots: Vec<Branch<M::Value, A::Value>>,
}

impl<M: Monoid, A: Action<M>> PersistentLazySegmentTree<M, A> {
    /// Makes [`Version::FIRST`] hold `values`, in O(n).
    pub fn from_vec(values: Vec<M::Value>) -> Self {
        let mut tree = Self { len: values.len(), nodes: Vec::new(), roots: Vec::new() };
        tree.roots = vec![tree.build(&values)];
        tree
    }

    /// Counts the values of any version, in O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Returns whether there are no values, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Returns the fold over `range`.
    #[doc(alias = "query")]
    #[doc(alias = "prod")]
    #[track_caller]
    pub fn fold(&self, version: Version, range: impl RangeBounds<usize>) -> M::Value {
        self.fold_below(&self.roots[version.0 as usize], self.len, resolve(range, self.len))
    }

    /// Returns a version with `map` applied to each value in `range`.
    #[track_caller]
    pub fn apply(
        &mut self,
        version: Version,
        range: impl RangeBounds<usize>,
        map: A::Value,
    ) -> Version {
        self.derive([version], range, &|[own], len| Self::mapped(&own, &map, len))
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
        replace: &impl Fn([Branch<M::Value, A::Value>; N], usize) -> Branch<M::Value, A::Value>,
    ) -> Version {
        let roots = versions.map(|version| self.roots[version.0 as usize].clone());
        let root = self.rebuild(roots, self.len, resolve(range, self.len), replace);
        self.roots.push(root);
        Version(self.roots.len() as u32 - 1)
    }

    /// Goes down several versions in step. Returns the first, with each branch within `range`
    /// replaced by what `replace` makes of the branches in its place and their length.
    fn rebuild<const N: usize>(
        &mut self,
        branches: [Branch<M::Value, A::Value>; N],
        len: usize,
        range: Range<usize>,
        replace: &impl Fn([Branch<M::Value, A::Value>; N], usize) -> Branch<M::Value, A::Value>,
    ) -> Branch<M::Value, A::Value> {
        if range.is_empty() {
            return branches[0].clone();
        } else if range.len() == len {
            return replace(branches, len);
        }
        let mut half = |side: usize| {
            let (len, range) = halves(len, &range)[side].clone();
            let below = std::array::from_fn(|i| {
                Self::mapped(
                    &self.nodes[branches[i].halves as usize][side],
                    &branches[i].pending,
                    len,
                )
            });
            self.rebuild(below, len, range, replace)
        };
        let halves = [half(0), half(1)];
        self.join(halves)
    }

    fn fold_below(
        &self,
        branch: &Branch<M::Value, A::Value>,
        len: usize,
        range: Range<usize>,
    ) -> M::Value {
        if range.is_empty() {
            return M::identity();
        } else if range.len() == len {
            return branch.fold.clone();
        }
        let ([left, right], [first, second]) =
            (&self.nodes[branch.halves as usize], halves(len, &range));
        let (left, right) =
            (self.fold_below(left, first.0, first.1), self.fold_below(right, second.0, second.1));
        A::apply(&branch.pending, &M::combine(&left, &right), range.len())
    }

    fn build(&mut self, values: &[M::Value]) -> Branch<M::Value, A::Value> {
        if values.len() <= 1 {
            return Branch { halves: 0, fold: M::fold(values), pending: A::identity() };
        }
        let (left, right) = values.split_at(values.len() / 2);
        let halves = [self.build(left), self.build(right)];
        self.join(halves)
    }

    #[inline]
    fn join(&mut self, halves: [Branch<M::Value, A::Value>; 2]) -> Branch<M::Value, A::Value> {
        let fold = M::combine(&halves[0].fold, &halves[1].fold);
        self.nodes.push(halves);
        let halves = u32::try_from(self.nodes.len() - 1).expect("too many versions");
        Branch { halves, fold, pending: A::identity() }
    }

    #[inline]
    fn mapped(
        branch: &Branch<M::Value, A::Value>,
        map: &A::Value,
        len: usize,
    ) -> Branch<M::Value, A::Value> {
        let (fold, pending) = (A::apply(map, &branch.fold, len), A::combine(&branch.pending, map));
        Branch { halves: branch.halves, fold, pending }
    }
}

/// The length of each half of `len` values, and its part of `range`.
#[inline]
fn halves(len: usize, range: &Range<usize>) -> [(usize, Range<usize>); 2] {
    let half = len / 2;
    let after = range.start.saturating_sub(half)..range.end.saturating_sub(half);
    [(half, range.start..range.end.min(half)), (len - half, after)]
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
