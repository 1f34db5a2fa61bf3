//! A sequence with insertion, removal, reversal, range updates and folds.
//!
//! Verified by `library-checker/dynamic_sequence_range_affine_range_sum`.
//!
//! ```
//! use algo_algebra::{Add, Sum};
//!
//! let mut values = algo_structures::DynamicSequence::<Sum<i32>, Add<i32>>::from_vec(vec![1, 2]);
//! values.insert(0, 5);
//! values.reverse(..);
//! values.apply(1.., 10);
//! assert_eq!(values.remove(2), 15);
//! assert_eq!(values.fold(..), 2 + 11);
//! ```

use super::{core::Forest, lazy_items::Slot};
use crate::std_traits::{debug_as_list, from_values, iterable};
use algo_algebra::{Action, Commutative, Monoid, NoAction};
use algo_range::resolve;
use std::ops::RangeBounds;

/// A balanced search tree, keyed by position, over the monoid `M` with the maps of `A`.
///
/// Methods take O(log n) unless they say otherwise, and panic on an index or range outside the
/// sequence.
#[doc(alias = "treap")]
#[doc(alias = "implicit treap")]
#[doc(alias = "splay tree")]
#[doc(alias = "BBST")]
#[doc(alias = "트립")]
#[doc(alias = "스플레이 트리")]
#[derive(Clone)]
pub struct DynamicSequence<M: Monoid, A: Action<M> = NoAction> {
    forest: Forest<Slot<M, A>>,
    root: u32,
}

impl<M: Monoid, A: Action<M>> DynamicSequence<M, A> {
    /// Makes an empty sequence, in O(1).
    pub fn new() -> Self {
        Self::from_vec(Vec::new())
    }

    /// Takes in `values`, in O(n).
    pub fn from_vec(values: Vec<M::Value>) -> Self {
        let (forest, root) = Forest::build(values.into_iter().map(Slot::new));
        Self { forest, root }
    }

    /// Counts the values, in O(1).
    pub fn len(&self) -> usize {
        self.forest.len(self.root)
    }

    /// Returns whether there is no value, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the value at `index`.
    #[track_caller]
    pub fn get(&self, index: usize) -> M::Value {
        self.fold(index..=index)
    }

    /// Returns the values in order, each at the cost of [`get`](Self::get).
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = M::Value> + ExactSizeIterator + '_ {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Replaces the value at `index`.
    #[track_caller]
    pub fn set(&mut self, index: usize, value: M::Value) {
        self.remove(index);
        self.insert(index, value);
    }

    /// Inserts `value` so that it stands at `index`, which may be the length.
    #[track_caller]
    pub fn insert(&mut self, index: usize, value: M::Value) {
        resolve(index..index, self.len());
        self.root = self.forest.insert(self.root, index, Slot::new(value));
    }

    /// Removes the value at `index` and returns it.
    #[track_caller]
    pub fn remove(&mut self, index: usize) -> M::Value {
        resolve(index..=index, self.len());
        let (root, removed) = self.forest.remove(self.root, index);
        self.root = root;
        removed.value.clone()
    }

    /// Adds `value` as the last.
    pub fn push(&mut self, value: M::Value) {
        self.insert(self.len(), value);
    }

    /// Removes the last value and returns it.
    pub fn pop(&mut self) -> Option<M::Value> {
        Some(self.remove(self.len().checked_sub(1)?))
    }

    /// Reverses the order of the values in `range`.
    #[track_caller]
    pub fn reverse(&mut self, range: impl RangeBounds<usize>)
    where
        M: Commutative,
    {
        self.root = self.forest.edit(self.root, resolve(range, self.len()), Forest::reverse);
    }

    /// Moves the first `count` values of `range` to its end.
    #[track_caller]
    pub fn rotate_left(&mut self, range: impl RangeBounds<usize>, count: usize) {
        let range = resolve(range, self.len());
        resolve(..count, range.len());
        self.root = self.forest.edit(self.root, range, |forest, part| {
            let [first, rest] = forest.split(part, count);
            forest.concat(rest, first)
        });
    }

    /// Applies `map` to each value in `range`.
    #[track_caller]
    pub fn apply(&mut self, range: impl RangeBounds<usize>, map: A::Map) {
        self.root = self.forest.apply(self.root, resolve(range, self.len()), &map);
    }

    /// Returns the fold over `range`.
    #[doc(alias = "query")]
    #[doc(alias = "prod")]
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> M::Value {
        self.forest.fold(self.root, resolve(range, self.len()))
    }
}

impl<M: Monoid, A: Action<M>> Default for DynamicSequence<M, A> {
    fn default() -> Self {
        Self::new()
    }
}

impl<M: Monoid, A: Action<M>> Extend<M::Value> for DynamicSequence<M, A> {
    fn extend<I: IntoIterator<Item = M::Value>>(&mut self, values: I) {
        values.into_iter().for_each(|value| self.push(value));
    }
}

from_values!([M: Monoid, A: Action<M>] DynamicSequence<M, A>, M::Value);
iterable!([M: Monoid, A: Action<M>] DynamicSequence<M, A>, M::Value);
debug_as_list!([M: Monoid, A: Action<M>] DynamicSequence<M, A>, M::Value);
