//! The greatest sum of a subarray, as a monoid.
//!
//! Verified by `boj/16993`.
//!
//! ```
//! use algo_algebra::{MaxSubarray, Monoid};
//!
//! let parts = [2, -5, 3, -1, 4].map(MaxSubarray::of);
//! assert_eq!(MaxSubarray::fold(&parts).unwrap().best, 6);
//! ```

use crate::Monoid;
use std::ops::Add;

/// The greatest sums of a stretch's non-empty subarrays, as a monoid that combines in O(1). Its
/// values are `Option`s, with `None` for the empty stretch.
#[doc(alias = "Kadane")]
#[doc(alias = "maximum subarray")]
#[doc(alias = "금광 세그")]
#[doc(alias = "연속합")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MaxSubarray<T> {
    /// The sum of all.
    pub total: T,
    /// The greatest sum of a prefix.
    pub prefix: T,
    /// The greatest sum of a suffix.
    pub suffix: T,
    /// The greatest sum of any subarray.
    pub best: T,
}

impl<T: Copy> MaxSubarray<T> {
    /// Returns the stretch that holds just `value`.
    pub fn of(value: T) -> Option<Self> {
        Some(Self { total: value, prefix: value, suffix: value, best: value })
    }
}

impl<T: Copy + Ord + Add<Output = T>> Monoid for MaxSubarray<T> {
    type Value = Option<Self>;
    fn identity() -> Option<Self> {
        None
    }
    #[inline]
    fn combine(left: &Option<Self>, right: &Option<Self>) -> Option<Self> {
        let (Some(left), Some(right)) = (left, right) else { return left.or(*right) };
        Some(Self {
            total: left.total + right.total,
            prefix: left.prefix.max(left.total + right.prefix),
            suffix: right.suffix.max(left.suffix + right.total),
            best: left.best.max(right.best).max(left.suffix + right.prefix),
        })
    }
}
