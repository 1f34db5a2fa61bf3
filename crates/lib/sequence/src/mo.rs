//! Mo's algorithm: range queries answered by moving one window, in an order that moves it little.
//!
//! Verified by `boj/13547`.
//!
//! ```
//! use algo_sequence::{Window, answer_by_mo};
//!
//! struct SumOfIndices(usize);
//!
//! impl Window for SumOfIndices {
//!     type Answer = usize;
//!     fn push_back(&mut self, index: usize) {
//!         self.0 += index;
//!     }
//!     fn pop_back(&mut self, index: usize) {
//!         self.0 -= index;
//!     }
//!     fn answer(&self) -> usize {
//!         self.0
//!     }
//! }
//! assert_eq!(answer_by_mo(5, &[2..5, 0..2], SumOfIndices(0)), [9, 1]);
//! ```

use algo_range::resolve;
use std::ops::Range;

/// What is known of a range of indices, kept up to date as the range moves.
///
/// Where the side does not matter, the methods for the back serve the front too. For q ranges
/// within n indices, [`answer_by_mo`] makes O(n √q) calls that move the window.
pub trait Window {
    /// What a query asks for.
    type Answer;

    /// Takes in `index`, just after the window.
    fn push_back(&mut self, index: usize);

    /// Gives up `index`, the last of the window.
    fn pop_back(&mut self, index: usize);

    /// Takes in `index`, just before the window.
    fn push_front(&mut self, index: usize) {
        self.push_back(index);
    }

    /// Gives up `index`, the first of the window.
    fn pop_front(&mut self, index: usize) {
        self.pop_back(index);
    }

    /// Returns the answer for the window as it stands.
    fn answer(&self) -> Self::Answer;
}

/// Returns the indices of `ranges` in an order in which their ends move O(len √q) steps in all,
/// for q ranges. Takes O(q log q).
///
/// # Panics
/// If a range is not within `0..len`.
#[track_caller]
pub fn mo_order(len: usize, ranges: &[Range<usize>]) -> Vec<usize> {
    // The starts move q · width / 3 and the ends len² / 2 / width, least in sum at this width.
    let width = (1.2 * len as f64 / (ranges.len() as f64).sqrt()).max(1.0) as usize;
    let mut order: Vec<usize> = (0..ranges.len()).collect();
    order.sort_by_cached_key(|&i| {
        let Range { start, end } = resolve(ranges[i].clone(), len);
        // Every other block runs backwards, so that the end need not return first.
        let block = start / width;
        (block, if block % 2 == 0 { end } else { len - end })
    });
    order
}

/// Returns the answer for each of q `ranges`, by O(len √q) moves of `window`, which starts empty.
///
/// # Panics
/// If a range is not within `0..len`.
#[doc(alias = "Mo algorithm")]
#[doc(alias = "모스 알고리즘")]
#[track_caller]
pub fn answer_by_mo<W: Window>(
    len: usize,
    ranges: &[Range<usize>],
    mut window: W,
) -> Vec<W::Answer> {
    let mut answers = Vec::with_capacity(ranges.len());
    let mut now = 0..0;
    for i in mo_order(len, ranges) {
        let next = ranges[i].clone();
        // Growing comes first, so that the start never passes the end.
        (next.start..now.start).rev().for_each(|index| window.push_front(index));
        (now.end..next.end).for_each(|index| window.push_back(index));
        (now.start..next.start).for_each(|index| window.pop_front(index));
        (next.end..now.end).rev().for_each(|index| window.pop_back(index));
        answers.push((i, window.answer()));
        now = next;
    }
    answers.sort_unstable_by_key(|&(i, _)| i);
    answers.into_iter().map(|(_, answer)| answer).collect()
}
