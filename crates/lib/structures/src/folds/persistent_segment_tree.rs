//! A segment tree that keeps all its versions.
//!
//! Verified by `boj/16978`.
//!
//! ```
//! use algo_algebra::Sum;
//! use algo_structures::{PersistentSegmentTree, Version};
//!
//! let mut counts = PersistentSegmentTree::<Sum<u32>>::new(1_000_000_000);
//! let one = counts.set(Version::FIRST, 70, 1);
//! let two = counts.set(one, 500, 1);
//! assert_eq!((counts.fold(one, ..), counts.fold(two, 100..)), (1, 1));
//! // The first index that came after version `one`:
//! assert_eq!(counts.max_right(one, two, |old, new| new - old == 0), 500);
//! ```

use crate::Version;
use algo_algebra::Monoid;
use algo_range::resolve;
use std::ops::{Range, RangeBounds};

/// A segment tree in which a change makes a new [`Version`] and leaves the old ones readable.
///
/// Methods take O(log n) time, `set` as much memory, and they panic on an index or range outside
/// the array. Only changed parts take memory, so the length may be huge.
#[doc(alias = "PST")]
#[doc(alias = "persistent segtree")]
#[doc(alias = "퍼시스턴트 세그먼트 트리")]
#[derive(Clone, Debug)]
pub struct PersistentSegmentTree<M: Monoid> {
    len: usize,
    /// With one fold to a node and no maps, this is a third quicker than the lazy tree's nodes.
    /// Each node's children and fold. Node 0 is its own child, and stands for identities.
    nodes: Vec<([u32; 2], M::Value)>,
    roots: Vec<u32>,
}

impl<M: Monoid> PersistentSegmentTree<M> {
    /// Makes [`Version::FIRST`] hold the identity `len` times, in O(1).
    pub fn new(len: usize) -> Self {
        Self { len, nodes: vec![([0; 2], M::identity())], roots: vec![0] }
    }

    /// Makes [`Version::FIRST`] hold `values`, in O(n).
    pub fn from_vec(values: Vec<M::Value>) -> Self {
        let mut tree = Self::new(values.len());
        tree.roots[0] = tree.build(&values);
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

    /// Returns the value at `index`.
    #[track_caller]
    pub fn get(&self, version: Version, index: usize) -> M::Value {
        self.fold(version, index..=index)
    }

    /// Returns a version with `value` at `index`.
    #[track_caller]
    pub fn set(&mut self, version: Version, index: usize, value: M::Value) -> Version {
        assert!(index < self.len, "index {index} is not within 0..{}", self.len);
        let root = self.replace(self.roots[version.0 as usize], self.len, index, value);
        self.roots.push(root);
        Version(self.roots.len() as u32 - 1)
    }

    /// Returns the fold over `range`.
    #[doc(alias = "query")]
    #[doc(alias = "prod")]
    #[track_caller]
    pub fn fold(&self, version: Version, range: impl RangeBounds<usize>) -> M::Value {
        self.fold_below(self.roots[version.0 as usize], self.len, resolve(range, self.len))
    }

    /// Returns the greatest `end` for which the folds over `..end` in two versions `fit`, which must
    /// hold up to some end and never after it. Over counts, `new - old <= k` finds the k-th item.
    pub fn max_right(
        &self,
        old: Version,
        new: Version,
        mut fit: impl FnMut(&M::Value, &M::Value) -> bool,
    ) -> usize {
        let mut nodes =
            [old, new].map(|version| &self.nodes[self.roots[version.0 as usize] as usize]);
        if fit(&nodes[0].1, &nodes[1].1) {
            return self.len;
        }
        let (mut start, mut len, mut totals) = (0, self.len, [M::identity(), M::identity()]);
        while len > 1 {
            let longer =
                [0, 1].map(|i| M::combine(&totals[i], &self.nodes[nodes[i].0[0] as usize].1));
            let fits = fit(&longer[0], &longer[1]);
            nodes = nodes.map(|node| &self.nodes[node.0[usize::from(fits)] as usize]);
            (start, len, totals) = if fits {
                (start + len / 2, len - len / 2, longer)
            } else {
                (start, len / 2, totals)
            };
        }
        start
    }

    fn add_node(&mut self, children: [u32; 2], fold: M::Value) -> u32 {
        self.nodes.push((children, fold));
        u32::try_from(self.nodes.len() - 1).expect("too many versions")
    }

    fn add_parent(&mut self, children: [u32; 2]) -> u32 {
        let [left, right] = children.map(|child| &self.nodes[child as usize].1);
        self.add_node(children, M::combine(left, right))
    }

    fn build(&mut self, values: &[M::Value]) -> u32 {
        if values.len() <= 1 {
            return self.add_node([0; 2], M::fold(values));
        }
        let (left, right) = values.split_at(values.len() / 2);
        let children = [self.build(left), self.build(right)];
        self.add_parent(children)
    }

    fn replace(&mut self, node: u32, len: usize, index: usize, value: M::Value) -> u32 {
        if len == 1 {
            return self.add_node([0; 2], value);
        }
        let ([left, right], half) = (self.nodes[node as usize].0, len / 2);
        let children = match index.checked_sub(half) {
            None => [self.replace(left, half, index, value), right],
            Some(index) => [left, self.replace(right, len - half, index, value)],
        };
        self.add_parent(children)
    }

    fn fold_below(&self, node: u32, len: usize, range: Range<usize>) -> M::Value {
        if node == 0 || range.is_empty() {
            return M::identity();
        }
        let (([left, right], fold), half) = (&self.nodes[node as usize], len / 2);
        if range.len() == len {
            return fold.clone();
        }
        let after = range.start.saturating_sub(half)..range.end.saturating_sub(half);
        M::combine(
            &self.fold_below(*left, half, range.start..range.end.min(half)),
            &self.fold_below(*right, len - half, after),
        )
    }
}

impl<M: Monoid> From<Vec<M::Value>> for PersistentSegmentTree<M> {
    fn from(values: Vec<M::Value>) -> Self {
        Self::from_vec(values)
    }
}

impl<M: Monoid> FromIterator<M::Value> for PersistentSegmentTree<M> {
    fn from_iter<I: IntoIterator<Item = M::Value>>(values: I) -> Self {
        Self::from_vec(values.into_iter().collect())
    }
}
