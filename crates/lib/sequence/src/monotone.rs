//! The monotone queue and the monotone stack.
//!
//! Verified by `boj/6549`.
//!
//! ```
//! use algo_sequence::{nearest_after, nearest_before, window_minima};
//!
//! assert!(window_minima([4, 2, 5, 6, 1], 2).eq([4, 2, 2, 5, 1]));
//! assert_eq!(nearest_before(&[4, 2, 5], |earlier, own| earlier < own), [None, None, Some(1)]);
//! assert_eq!(nearest_after(&[4, 2, 5], |later, own| later > own), [Some(2), Some(2), None]);
//! ```

use std::collections::VecDeque;

/// A first-in, first-out queue that knows its least value, in amortised O(1) for each method. For
/// the greatest, wrap values in `std::cmp::Reverse`.
#[doc(alias = "monotone deque")]
#[doc(alias = "덱을 이용한 구간 최댓값 트릭")]
#[doc(alias = "모노톤 큐")]
#[derive(Clone, Debug)]
pub struct MonotoneQueue<T> {
    /// The values with nothing as small after them, each with the count of those pushed before it.
    candidates: VecDeque<(usize, T)>,
    pushed: usize,
    popped: usize,
}

impl<T: PartialOrd> MonotoneQueue<T> {
    /// Makes an empty queue.
    pub fn new() -> Self {
        Self { candidates: VecDeque::new(), pushed: 0, popped: 0 }
    }

    /// Counts the values.
    pub fn len(&self) -> usize {
        self.pushed - self.popped
    }

    /// Returns whether there is no value.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds `value` as the newest.
    #[inline]
    pub fn push(&mut self, value: T) {
        while self.candidates.back().is_some_and(|(_, last)| *last >= value) {
            self.candidates.pop_back();
        }
        self.candidates.push_back((self.pushed, value));
        self.pushed += 1;
    }

    /// Removes the oldest value.
    ///
    /// # Panics
    /// If there is none.
    #[inline]
    #[track_caller]
    pub fn pop(&mut self) {
        if self.candidates.front().expect("the queue is empty").0 == self.popped {
            self.candidates.pop_front();
        }
        self.popped += 1;
    }

    /// Returns the least value.
    pub fn min(&self) -> Option<&T> {
        self.candidates.front().map(|(_, value)| value)
    }
}

impl<T: PartialOrd> Default for MonotoneQueue<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: PartialOrd> FromIterator<T> for MonotoneQueue<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut queue = Self::new();
        values.into_iter().for_each(|value| queue.push(value));
        queue
    }
}

impl<T: PartialOrd> Extend<T> for MonotoneQueue<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, values: I) {
        values.into_iter().for_each(|value| self.push(value));
    }
}

/// Returns, for each value, the least of the last `width` up to it, in O(n) in all. The first
/// `width - 1` windows are shorter: skip them if only full ones count.
///
/// # Panics
/// If `width` is 0.
#[doc(alias = "sliding window minimum")]
#[doc(alias = "슬라이딩 윈도우 최솟값")]
#[track_caller]
pub fn window_minima<T: PartialOrd + Clone>(
    values: impl IntoIterator<Item = T>,
    width: usize,
) -> impl Iterator<Item = T> {
    assert!(width > 0, "a window cannot be empty");
    let mut window = MonotoneQueue::new();
    values.into_iter().filter_map(move |value| {
        if window.len() == width {
            window.pop();
        }
        window.push(value);
        window.min().cloned()
    })
}

/// Returns, for each index, the last earlier one whose value `beats(earlier, own)`, in O(n).
/// `beats` is one of `<`, `<=`, `>` and `>=`, by any key.
#[doc(alias = "monotone stack")]
#[doc(alias = "previous smaller element")]
#[doc(alias = "모노톤 스택")]
pub fn nearest_before<T>(values: &[T], beats: impl Fn(&T, &T) -> bool) -> Vec<Option<usize>> {
    nearest(values, 0..values.len(), beats)
}

/// Returns, for each index, the first later one whose value `beats(later, own)`, in O(n).
/// `beats` is one of `<`, `<=`, `>` and `>=`, by any key.
#[doc(alias = "next greater element")]
#[doc(alias = "오큰수")]
pub fn nearest_after<T>(values: &[T], beats: impl Fn(&T, &T) -> bool) -> Vec<Option<usize>> {
    nearest(values, (0..values.len()).rev(), beats)
}

fn nearest<T>(
    values: &[T],
    order: impl Iterator<Item = usize>,
    beats: impl Fn(&T, &T) -> bool,
) -> Vec<Option<usize>> {
    // The answers so far are the stack: each index points to the one below it.
    let (mut answers, mut top) = (vec![None; values.len()], None::<usize>);
    for index in order {
        while let Some(loser) = top.filter(|&other| !beats(&values[other], &values[index])) {
            top = answers[loser];
        }
        answers[index] = top.replace(index);
    }
    answers
}
