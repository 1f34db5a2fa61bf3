//! A sequence whose ranges can be sorted and folded.
//!
//! Verified by `library-checker/point_set_range_sort_range_composite`.
//!
//! ```
//! let mut last = algo_structures::SortableSequence::<u8, algo_algebra::Assign<char>>::from_vec(vec![(2, Some('b')), (3, Some('c')), (1, Some('a'))]);
//! last.sort(..);
//! assert_eq!(last.fold(..), Some('c'));
//! last.sort_descending(1..);
//! assert_eq!(last.fold(..), Some('b'));
//! ```

use super::core::{EMPTY, Forest, Item, Node};
use crate::{IndexSet, SegmentTree};
use algo_algebra::Monoid;
use algo_range::resolve;
use std::convert::Infallible;
use std::ops::{Range, RangeBounds};

struct Keyed<K, M: Monoid> {
    key: K,
    value: M::Value,
    /// The subtree's folds by ascending and by descending key.
    folds: [M::Value; 2],
}

impl<K, M: Monoid> Keyed<K, M> {
    fn new((key, value): (K, M::Value)) -> Self {
        Self { key, folds: [value.clone(), value.clone()], value }
    }
}

impl<K: Copy, M: Monoid> Clone for Keyed<K, M> {
    fn clone(&self) -> Self {
        Self { key: self.key, value: self.value.clone(), folds: self.folds.clone() }
    }
}

impl<K: Copy, M: Monoid> Item for Keyed<K, M> {
    type Debt = Infallible;

    fn take_debt(&mut self) -> Option<Infallible> {
        None
    }

    fn pay(_: &mut Node<Self>, _: &Infallible) {}

    fn summarise(nodes: &mut [Node<Self>], id: u32) {
        let node = &nodes[id as usize];
        nodes[id as usize].item.folds = [0, 1].map(|way| {
            let below = |side: usize| {
                nodes
                    .get(node.children[side] as usize)
                    .map_or_else(M::identity, |child| child.item.folds[way].clone())
            };
            M::combine(&M::combine(&below(way), &node.item.value), &below(1 - way))
        });
    }
}

/// A sequence of keys with values, kept as sorted runs that are split and merged. Equal keys come
/// in no particular order.
///
/// Methods take amortised O(log³ n) at worst, and panic on an index or range outside the sequence.
#[doc(alias = "range sort")]
#[doc(alias = "segment tree merging")]
#[doc(alias = "구간 정렬")]
pub struct SortableSequence<K, M: Monoid> {
    forest: Forest<Keyed<K, M>>,
    /// Where runs start, and the sequence's end.
    starts: IndexSet,
    /// At the start of each run: its tree and whether it descends, and its fold.
    runs: Vec<(u32, bool)>,
    folds: SegmentTree<M>,
}

impl<K: Ord + Copy, M: Monoid> SortableSequence<K, M> {
    /// Takes in `(key, value)` pairs, in O(n).
    pub fn from_vec(items: Vec<(K, M::Value)>) -> Self {
        let (mut forest, _) = Forest::build(std::iter::empty());
        let folds = items.iter().map(|item| item.1.clone()).collect();
        let runs: Vec<_> = items
            .into_iter()
            .map(|item| (forest.insert(EMPTY, 0, Keyed::new(item)), false))
            .collect();
        Self { forest, starts: IndexSet::from_fn(runs.len() + 1, |_| true), runs, folds }
    }

    /// Counts the items, in O(1).
    pub fn len(&self) -> usize {
        self.runs.len()
    }

    /// Returns whether there are no items, in O(1).
    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    /// Replaces the item at `index`.
    #[track_caller]
    pub fn set(&mut self, index: usize, key: K, value: M::Value) {
        self.isolate(index..=index);
        self.forest.remove(self.runs[index].0, 0);
        let tree = self.forest.insert(EMPTY, 0, Keyed::new((key, value)));
        self.set_run(index, tree, false);
    }

    /// Returns the fold of the values in `range`.
    #[doc(alias = "query")]
    #[doc(alias = "prod")]
    #[track_caller]
    pub fn fold(&mut self, range: impl RangeBounds<usize>) -> M::Value {
        let range = self.isolate(range);
        self.folds.fold(range)
    }

    /// Sorts `range` by ascending key.
    #[track_caller]
    pub fn sort(&mut self, range: impl RangeBounds<usize>) {
        self.merge_runs(range, false);
    }

    /// Sorts `range` by descending key.
    #[track_caller]
    pub fn sort_descending(&mut self, range: impl RangeBounds<usize>) {
        self.merge_runs(range, true);
    }

    #[track_caller]
    fn merge_runs(&mut self, range: impl RangeBounds<usize>, descending: bool) {
        let (range, mut tree) = (self.isolate(range), EMPTY);
        while let Some(start) = self.starts.first_in(range.clone()) {
            tree = self.union(tree, self.runs[start].0);
            self.starts.remove(start);
            self.folds.set(start, M::identity());
        }
        self.set_run(range.start, tree, descending);
    }

    fn union(&mut self, a: u32, b: u32) -> u32 {
        let Some(root) = self.forest.root(a).filter(|_| b != EMPTY) else { return a.min(b) };
        let (mut rank, mut below) = (0, b);
        while let Some(node) = self.forest.root(below) {
            let less = usize::from(node.item.key < root.item.key);
            rank += less * (self.forest.len(node.children[0]) + 1);
            below = node.children[less];
        }
        let ((id, [left, right]), [low, high]) = (self.forest.open(a), self.forest.split(b, rank));
        let children = [self.union(left, low), self.union(right, high)];
        self.forest.join(id, children)
    }

    /// Makes runs start at both ends of `range`.
    #[track_caller]
    fn isolate(&mut self, range: impl RangeBounds<usize>) -> Range<usize> {
        let range = resolve(range, self.len());
        for cut in [range.start, range.end] {
            let Some(start) = self.starts.last_in(..=cut).filter(|&start| start < cut) else {
                continue;
            };
            let (tree, descending) = self.runs[start];
            let lower =
                if descending { self.forest.len(tree) - (cut - start) } else { cut - start };
            let parts = self.forest.split(tree, lower);
            self.set_run(start, parts[usize::from(descending)], descending);
            self.set_run(cut, parts[usize::from(!descending)], descending);
        }
        range
    }

    fn set_run(&mut self, start: usize, tree: u32, descending: bool) {
        if let Some(root) = self.forest.root(tree) {
            self.starts.insert(start);
            self.runs[start] = (tree, descending);
            self.folds.set(start, root.item.folds[usize::from(descending)].clone());
        }
    }
}

impl<K: Ord + Copy, M: Monoid> From<Vec<(K, M::Value)>> for SortableSequence<K, M> {
    fn from(values: Vec<(K, M::Value)>) -> Self {
        Self::from_vec(values)
    }
}

impl<K: Ord + Copy, M: Monoid> FromIterator<(K, M::Value)> for SortableSequence<K, M> {
    fn from_iter<I: IntoIterator<Item = (K, M::Value)>>(values: I) -> Self {
        Self::from_vec(values.into_iter().collect())
    }
}
