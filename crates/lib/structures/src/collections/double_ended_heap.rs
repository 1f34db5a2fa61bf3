//! A priority queue with both ends open.
//!
//! Verified by `library-checker/double_ended_priority_queue`.
//!
//! ```
//! let mut heap = algo_structures::DoubleEndedHeap::from_vec(vec![4, 9, 1]);
//! heap.push(6);
//! assert_eq!((heap.pop_min(), heap.pop_max()), (Some(1), Some(9)));
//! assert_eq!((heap.peek_min(), heap.peek_max()), (Some(&4), Some(&6)));
//! ```

use crate::std_traits::{debug_as_list, from_values, iterable};
use algo_algebra::prefetch;

/// A multiset that gives up its least or its greatest value: a min-max heap.
#[doc(alias = "interval heap")]
#[doc(alias = "min-max heap")]
#[doc(alias = "이중 우선순위 큐")]
#[derive(Clone)]
pub struct DoubleEndedHeap<T> {
    /// A binary heap in which a value at an even depth is the least of its subtree, and one at an
    /// odd depth the greatest.
    values: Vec<T>,
}

impl<T: Ord> DoubleEndedHeap<T> {
    /// Makes an empty heap, in O(1).
    pub fn new() -> Self {
        Self { values: Vec::new() }
    }

    /// Takes in `values`, in O(n).
    pub fn from_vec(values: Vec<T>) -> Self {
        let mut heap = Self { values };
        (0..heap.len() / 2).rev().for_each(|i| heap.sift_down(i));
        heap
    }

    /// Counts the values, in O(1).
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Returns whether there is no value, in O(1).
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// Returns the values in no particular order, each in O(1).
    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.values.iter()
    }

    /// Returns a least value, in O(1).
    pub fn peek_min(&self) -> Option<&T> {
        self.values.first()
    }

    /// Returns a greatest value, in O(1).
    pub fn peek_max(&self) -> Option<&T> {
        self.values.iter().take(3).max()
    }

    /// Adds `value`, in O(log n).
    pub fn push(&mut self, value: T) {
        self.values.push(value);
        self.sift_up(self.len() - 1, 0);
    }

    /// Removes a least value and returns it, in O(log n).
    pub fn pop_min(&mut self) -> Option<T> {
        (!self.is_empty()).then(|| self.remove(0))
    }

    /// Removes a greatest value and returns it, in O(log n).
    pub fn pop_max(&mut self) -> Option<T> {
        let greatest = (0..self.len().min(3)).max_by_key(|&i| &self.values[i])?;
        Some(self.remove(greatest))
    }

    /// Removes all values, in O(n).
    pub fn clear(&mut self) {
        self.values.clear();
    }

    /// Returns the values, ascending, in O(n log n).
    pub fn into_sorted_vec(mut self) -> Vec<T> {
        self.values.sort_unstable();
        self.values
    }

    fn remove(&mut self, i: usize) -> T {
        let value = self.values.swap_remove(i);
        self.sift_down(i);
        value
    }

    /// Swaps two values if the one `below` has the better claim to the place `above`.
    fn settle(&mut self, above: usize, below: usize) -> bool {
        let (upper, lower) = (&self.values[above], &self.values[below]);
        let wrong = if holds_least(above) { lower < upper } else { lower > upper };
        if wrong {
            self.values.swap(above, below);
        }
        wrong
    }

    /// Raises a value that is out of place, but not above index `top`.
    fn sift_up(&mut self, mut i: usize, top: usize) {
        if i > 2 * top && self.settle((i - 1) / 2, i) {
            i = (i - 1) / 2;
        }
        while i > 4 * top + 2 && self.settle((i - 3) / 4, i) {
            i = (i - 3) / 4;
        }
    }

    fn sift_down(&mut self, top: usize) {
        // Most values belong near the bottom, so it is quicker to go there unseen, and then back.
        let mut i =
            if holds_least(top) { self.drop_down(top, T::lt) } else { self.drop_down(top, T::gt) };
        if i > top {
            self.sift_up(i, top);
        }
        loop {
            let heirs =
                (2 * i + 1..self.len().min(2 * i + 3)).chain(4 * i + 3..self.len().min(4 * i + 7));
            let value = |&j: &usize| &self.values[j];
            let best =
                if holds_least(i) { heirs.min_by_key(value) } else { heirs.max_by_key(value) };
            match best {
                Some(best) if self.settle(i, best) => {
                    if best >= 4 * i + 3 {
                        self.settle((best - 1) / 2, best);
                    }
                    i = best;
                }
                _ => return,
            }
        }
    }

    /// Swaps a value with the best of its grandchildren, for as long as there are four.
    #[inline(always)]
    fn drop_down(&mut self, mut i: usize, beats: impl Fn(&T, &T) -> bool) -> usize {
        while let Some(heirs) = self.values.get(4 * i + 3..4 * i + 7) {
            let [a, b] = [0, 2].map(|j| j + usize::from(beats(&heirs[j + 1], &heirs[j])));
            let best = 4 * i + 3 + [a, b][usize::from(beats(&heirs[b], &heirs[a]))];
            (0..3).for_each(|j| prefetch(&self.values, 16 * best + 15 + 7 * j));
            self.values.swap(i, best);
            i = best;
        }
        i
    }
}

#[inline]
fn holds_least(i: usize) -> bool {
    (i + 1).ilog2() % 2 == 0
}

impl<T: Ord> Default for DoubleEndedHeap<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Ord> Extend<T> for DoubleEndedHeap<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, values: I) {
        for value in values {
            self.push(value);
        }
    }
}

from_values!([T: Ord] DoubleEndedHeap<T>, T);
iterable!([T: Ord] DoubleEndedHeap<T>, &'a T);
debug_as_list!([T: Ord] DoubleEndedHeap<T>, T);
