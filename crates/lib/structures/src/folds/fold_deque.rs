//! A double-ended queue that knows the fold of all that it holds.
//!
//! Verified by `library-checker/deque_operate_all_composite`.
//!
//! ```
//! let mut values: algo_structures::FoldDeque<algo_algebra::Max<u32>> = [9, 4].into_iter().collect();
//! values.push_front(1);
//! assert_eq!((values.pop_back(), values.pop_back(), values.fold()), (Some(4), Some(9), 1));
//! ```

use crate::std_traits::{debug_as_list, from_values, iterable};
use algo_algebra::{Monoid, push_to_large};

/// A deque over any monoid. Each method takes amortised O(1).
#[doc(alias = "SWAG deque")]
#[doc(alias = "foldable deque")]
#[derive(Clone)]
pub struct FoldDeque<M: Monoid> {
    /// The front and the back, from the middle outwards, each value with the fold up to it.
    stacks: [Vec<(M::Value, M::Value)>; 2],
}

impl<M: Monoid> FoldDeque<M> {
    /// Makes an empty deque.
    pub fn new() -> Self {
        Self { stacks: [Vec::new(), Vec::new()] }
    }

    /// Takes in `values`, from front to back, in O(n).
    pub fn from_vec(values: Vec<M::Value>) -> Self {
        let mut deque = Self::new();
        deque.extend(values);
        deque
    }

    /// Counts the values.
    pub fn len(&self) -> usize {
        self.stacks[0].len() + self.stacks[1].len()
    }

    /// Returns whether there is no value.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the values from front to back, each in O(1).
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &M::Value> {
        self.stacks[0].iter().rev().chain(&self.stacks[1]).map(|(value, _)| value)
    }

    /// Returns the first value.
    pub fn front(&self) -> Option<&M::Value> {
        self.iter().next()
    }

    /// Returns the last value.
    pub fn back(&self) -> Option<&M::Value> {
        self.iter().next_back()
    }

    /// Removes all values, in O(n).
    pub fn clear(&mut self) {
        *self = Self::new();
    }

    /// Adds `value` as the first.
    pub fn push_front(&mut self, value: M::Value) {
        self.push(0, value);
    }

    /// Adds `value` as the last.
    pub fn push_back(&mut self, value: M::Value) {
        self.push(1, value);
    }

    /// Removes the first value and returns it.
    pub fn pop_front(&mut self) -> Option<M::Value> {
        self.pop(0)
    }

    /// Removes the last value and returns it.
    pub fn pop_back(&mut self) -> Option<M::Value> {
        self.pop(1)
    }

    /// Returns the fold of the values, from the first to the last.
    pub fn fold(&self) -> M::Value {
        M::combine(&self.fold_of(0), &self.fold_of(1))
    }

    fn fold_of(&self, side: usize) -> M::Value {
        self.stacks[side].last().map_or_else(M::identity, |top| top.1.clone())
    }

    fn push(&mut self, side: usize, value: M::Value) {
        let inner = self.fold_of(side);
        let fold = if side == 0 { M::combine(&value, &inner) } else { M::combine(&inner, &value) };
        push_to_large(&mut self.stacks[side], (value, fold));
    }

    fn pop(&mut self, side: usize) -> Option<M::Value> {
        if self.stacks[side].is_empty() {
            // Taking only half keeps pops at alternate ends cheap.
            let mut inner = std::mem::take(&mut self.stacks[1 - side]);
            inner
                .split_off(inner.len() - inner.len() / 2)
                .into_iter()
                .for_each(|(value, _)| self.push(1 - side, value));
            inner.into_iter().rev().for_each(|(value, _)| self.push(side, value));
        }
        self.stacks[side].pop().map(|(value, _)| value)
    }
}

impl<M: Monoid> Default for FoldDeque<M> {
    fn default() -> Self {
        Self::new()
    }
}

impl<M: Monoid> Extend<M::Value> for FoldDeque<M> {
    fn extend<I: IntoIterator<Item = M::Value>>(&mut self, values: I) {
        for value in values {
            self.push_back(value);
        }
    }
}

from_values!([M: Monoid] FoldDeque<M>, M::Value);
iterable!([M: Monoid] FoldDeque<M>, &'a M::Value);
debug_as_list!([M: Monoid] FoldDeque<M>, M::Value);
