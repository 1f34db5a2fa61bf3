//! A queue that knows the fold of all that it holds: the tool for sliding windows.
//!
//! Verified by `library-checker/queue_operate_all_composite`.
//!
//! ```
//! use algo_algebra::Min;
//!
//! let mut window = algo_structures::FoldQueue::<Min<u32>>::new();
//! [1, 7, 4].into_iter().for_each(|value| window.push(value));
//! assert_eq!(window.pop(), Some(1));
//! assert_eq!(window.fold(), 4);
//! ```

use crate::std_traits::{debug_as_list, from_values, iterable};
use algo_algebra::{Monoid, push_to_large};

/// A first-in, first-out queue over any monoid. Each method takes O(1), `pop` amortised.
#[doc(alias = "SWAG")]
#[doc(alias = "sliding window aggregation")]
#[doc(alias = "슬라이딩 윈도우")]
#[derive(Clone)]
pub struct FoldQueue<M: Monoid> {
    /// The older values, the oldest last, each with the fold from it to the newest of them.
    front: Vec<(M::Value, M::Value)>,
    back: Vec<M::Value>,
    back_fold: M::Value,
}

impl<M: Monoid> FoldQueue<M> {
    /// Makes an empty queue.
    pub fn new() -> Self {
        Self { front: Vec::new(), back: Vec::new(), back_fold: M::identity() }
    }

    /// Takes in `values`, the oldest first, in O(n).
    pub fn from_vec(values: Vec<M::Value>) -> Self {
        let mut queue = Self::new();
        queue.extend(values);
        queue
    }

    /// Counts the values.
    pub fn len(&self) -> usize {
        self.front.len() + self.back.len()
    }

    /// Returns whether there is no value.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the values, the oldest first, each in O(1).
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &M::Value> {
        self.front.iter().rev().map(|(value, _)| value).chain(&self.back)
    }

    /// Returns the oldest value.
    pub fn front(&self) -> Option<&M::Value> {
        self.iter().next()
    }

    /// Returns the newest value.
    pub fn back(&self) -> Option<&M::Value> {
        self.iter().next_back()
    }

    /// Removes all values, in O(n).
    pub fn clear(&mut self) {
        *self = Self::new();
    }

    /// Adds `value` as the newest.
    #[doc(alias = "push_back")]
    pub fn push(&mut self, value: M::Value) {
        self.back_fold = M::combine(&self.back_fold, &value);
        push_to_large(&mut self.back, value);
    }

    /// Removes the oldest value and returns it.
    #[doc(alias = "pop_front")]
    pub fn pop(&mut self) -> Option<M::Value> {
        if self.front.is_empty() {
            let mut fold = M::identity();
            for value in self.back.drain(..).rev() {
                fold = M::combine(&value, &fold);
                push_to_large(&mut self.front, (value, fold.clone()));
            }
            self.back_fold = M::identity();
        }
        self.front.pop().map(|(value, _)| value)
    }

    /// Returns the fold of the values, from the oldest to the newest.
    pub fn fold(&self) -> M::Value {
        match self.front.last() {
            Some((_, front_fold)) => M::combine(front_fold, &self.back_fold),
            None => self.back_fold.clone(),
        }
    }
}

impl<M: Monoid> Default for FoldQueue<M> {
    fn default() -> Self {
        Self::new()
    }
}

impl<M: Monoid> Extend<M::Value> for FoldQueue<M> {
    fn extend<I: IntoIterator<Item = M::Value>>(&mut self, values: I) {
        for value in values {
            self.push(value);
        }
    }
}

from_values!([M: Monoid] FoldQueue<M>, M::Value);
iterable!([M: Monoid] FoldQueue<M>, &'a M::Value);
debug_as_list!([M: Monoid] FoldQueue<M>, M::Value);
