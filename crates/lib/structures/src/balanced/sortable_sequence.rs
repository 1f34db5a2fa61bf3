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

use super::{core::EMPTY, keyed_treaps::KeyedTreaps};
use crate::std_traits::{debug_as_list, from_values, iterable};
use crate::{IndexSet, SegmentTree};
use algo_algebra::Monoid;
use algo_range::resolve;
use std::cell::RefCell;
use std::ops::{Range, RangeBounds};

/// A sequence of keys with values, kept as sorted runs that are split and merged. Equal keys come
/// in no particular order.
///
/// Methods take expected amortised O(log³ n) at worst, and panic on an index or range outside the
/// sequence.
#[doc(alias = "range sort")]
#[doc(alias = "segment tree merging")]
#[doc(alias = "구간 정렬")]
#[derive(Clone)]
pub struct SortableSequence<K, M: Monoid> {
    /// A read splits runs too.
    runs: RefCell<Runs<K, M>>,
}

impl<K: Ord + Copy, M: Monoid> SortableSequence<K, M> {
    /// Takes in `(key, value)` pairs, in O(n).
    pub fn from_vec(items: Vec<(K, M::Value)>) -> Self {
        Self { runs: Runs::new(items).into() }
    }

    /// Counts the items, in O(1).
    pub fn len(&self) -> usize {
        self.runs.borrow().trees.len()
    }

    /// Returns whether there are no items, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the key and the value at `index`.
    #[track_caller]
    pub fn get(&self, index: usize) -> (K, M::Value) {
        let mut runs = self.runs.borrow_mut();
        runs.isolate(index..=index);
        runs.forest.item(runs.trees[index].0)
    }

    /// Returns the items in order, each at the cost of [`get`](Self::get).
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (K, M::Value)> + ExactSizeIterator + '_ {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Replaces the item at `index`.
    #[track_caller]
    pub fn set(&mut self, index: usize, key: K, value: M::Value) {
        let runs = self.runs.get_mut();
        runs.isolate(index..=index);
        runs.forest.replace(runs.trees[index].0, key, value);
        runs.stale.insert(index);
    }

    /// Returns the fold of the values in `range`.
    #[doc(alias = "query")]
    #[doc(alias = "prod")]
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> M::Value {
        self.runs.borrow_mut().fold(range)
    }

    /// Sorts `range` by ascending key.
    #[track_caller]
    pub fn sort(&mut self, range: impl RangeBounds<usize>) {
        self.runs.get_mut().merge(range, false);
    }

    /// Sorts `range` by descending key.
    #[track_caller]
    pub fn sort_descending(&mut self, range: impl RangeBounds<usize>) {
        self.runs.get_mut().merge(range, true);
    }
}

#[derive(Clone)]
struct Runs<K, M: Monoid> {
    forest: KeyedTreaps<K, M>,
    /// Where runs start, and the sequence's end.
    starts: IndexSet,
    /// At the start of each run: its tree and whether it descends, and its fold.
    trees: Vec<(u32, bool)>,
    folds: SegmentTree<M>,
    /// Where `folds` is out of date. Most runs are gone again before a fold reaches them.
    stale: IndexSet,
    /// Where `folds` holds a run, and not the identity.
    is_entered: Vec<bool>,
}

impl<K: Ord + Copy, M: Monoid> Runs<K, M> {
    fn new(items: Vec<(K, M::Value)>) -> Self {
        let folds = items.iter().map(|item| item.1.clone()).collect();
        let trees: Vec<_> = (0..items.len() as u32).map(|tree| (tree, false)).collect();
        let (starts, stale) =
            (IndexSet::from_fn(trees.len() + 1, |_| true), IndexSet::new(trees.len()));
        Self {
            forest: KeyedTreaps::new(items),
            is_entered: vec![true; trees.len()],
            starts,
            trees,
            folds,
            stale,
        }
    }

    #[track_caller]
    fn fold(&mut self, range: impl RangeBounds<usize>) -> M::Value {
        let range = self.isolate(range);
        while let Some(start) = self.stale.range(range.clone()).next() {
            self.stale.remove(start);
            self.is_entered[start] = self.starts.contains(start);
            self.folds.set(start, self.forest.fold(self.trees[start].0, self.trees[start].1));
        }
        self.folds.fold(range)
    }

    #[track_caller]
    fn merge(&mut self, range: impl RangeBounds<usize>, descending: bool) {
        let (range, mut tree) = (self.isolate(range), EMPTY);
        while let Some(start) = self.starts.range(range.clone()).next() {
            tree = self.forest.union(tree, std::mem::replace(&mut self.trees[start].0, EMPTY));
            self.starts.remove(start);
            if self.is_entered[start] {
                self.stale.insert(start);
            } else {
                self.stale.remove(start);
            }
        }
        self.set_run(range.start, tree, descending);
    }

    /// Makes runs start at both ends of `range`.
    #[track_caller]
    fn isolate(&mut self, range: impl RangeBounds<usize>) -> Range<usize> {
        let range = resolve(range, self.trees.len());
        for cut in [range.start, range.end] {
            let Some(start) = self.starts.range(..=cut).next_back().filter(|&start| start < cut)
            else {
                continue;
            };
            let (tree, descending) = self.trees[start];
            let lower =
                if descending { self.forest.len(tree) - (cut - start) } else { cut - start };
            let parts = self.forest.split(tree, lower);
            self.set_run(start, parts[usize::from(descending)], descending);
            self.set_run(cut, parts[usize::from(!descending)], descending);
        }
        range
    }

    fn set_run(&mut self, start: usize, tree: u32, descending: bool) {
        if tree != EMPTY {
            self.starts.insert(start);
            self.trees[start] = (tree, descending);
            self.stale.insert(start);
        }
    }
}

from_values!([K: Ord + Copy, M: Monoid] SortableSequence<K, M>, (K, M::Value));
iterable!([K: Ord + Copy, M: Monoid] SortableSequence<K, M>, (K, M::Value));
debug_as_list!([K: Ord + Copy, M: Monoid] SortableSequence<K, M>, (K, M::Value));
