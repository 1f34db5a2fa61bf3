//! A convex function kept as the points where its slope changes.
//!
//! Verified by `boj/13323`.
//!
//! ```
//! // The least change that makes 3, 1, 2 never fall:
//! let mut cost = algo_dp::SlopeTrick::new();
//! for value in [3, 1, 2] {
//!     cost.prefix_min();
//!     cost.add_abs(value);
//! }
//! assert_eq!(cost.min(), 2);
//! ```

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A convex piecewise linear function f with integer slopes, which starts as 0. Methods take
/// O(log n) unless they say otherwise.
#[doc(alias = "함수 개형을 이용한 최적화")]
#[doc(alias = "슬로프 트릭")]
#[derive(Clone, Debug, Default)]
pub struct SlopeTrick {
    min: i64,
    /// Where the slope rises by 1, on each side of the minimum, less that side's shift.
    left: BinaryHeap<i64>,
    right: BinaryHeap<Reverse<i64>>,
    left_shift: i64,
    right_shift: i64,
}

impl SlopeTrick {
    /// Starts with f(x) = 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// Returns the least value, in O(1).
    pub fn min(&self) -> i64 {
        self.min
    }

    /// Returns the first and the last x with the least value, or `None` for no end, in O(1).
    pub fn argmin(&self) -> (Option<i64>, Option<i64>) {
        (
            self.left.peek().map(|x| x + self.left_shift),
            self.right.peek().map(|x| x.0 + self.right_shift),
        )
    }

    /// Returns f(`x`), in O(n).
    pub fn value_at(&self, x: i64) -> i64 {
        let left = self.left.iter().map(|at| at + self.left_shift - x);
        let right = self.right.iter().map(|at| x - at.0 - self.right_shift);
        self.min + left.chain(right).map(|rise| rise.max(0)).sum::<i64>()
    }

    /// Adds max(0, x - `at`).
    pub fn add_rising(&mut self, mut at: i64) {
        if let Some(mut top) = self.left.peek_mut().filter(|top| **top + self.left_shift > at) {
            let passed = std::mem::replace(&mut *top, at - self.left_shift) + self.left_shift;
            (self.min, at) = (self.min + passed - at, passed);
        }
        self.right.push(Reverse(at - self.right_shift));
    }

    /// Adds max(0, `at` - x).
    pub fn add_falling(&mut self, mut at: i64) {
        if let Some(mut top) = self.right.peek_mut().filter(|top| top.0 + self.right_shift < at) {
            let passed = std::mem::replace(&mut top.0, at - self.right_shift) + self.right_shift;
            (self.min, at) = (self.min + at - passed, passed);
        }
        self.left.push(at - self.left_shift);
    }

    /// Adds |x - `at`|.
    pub fn add_abs(&mut self, at: i64) {
        self.add_rising(at);
        self.add_falling(at);
    }

    /// Replaces f(x) with the least f(y) for y ≤ x, in O(1).
    pub fn prefix_min(&mut self) {
        self.right.clear();
    }

    /// Replaces f(x) with the least f(y) for y ≥ x, in O(1).
    pub fn suffix_min(&mut self) {
        self.left.clear();
    }

    /// Replaces f(x) with the least f(x - step) for a step in `steps`, in O(1).
    ///
    /// # Panics
    /// If `steps` is empty.
    #[track_caller]
    pub fn slide(&mut self, steps: std::ops::RangeInclusive<i64>) {
        assert!(!steps.is_empty(), "there is no step");
        self.left_shift += steps.start();
        self.right_shift += steps.end();
    }
}
