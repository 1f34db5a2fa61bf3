//! The minimum of a function that falls and then rises.
//!
//! Verified by `boj/11664`.
//!
//! ```
//! use algo_search::{ternary_search, ternary_search_real};
//!
//! assert_eq!(ternary_search(-9..=9, |x| (x - 4).abs()), (4, 0));
//! let (x, _) = ternary_search_real(0.0..=9.0, |x| (x - 2.5).abs());
//! assert!((x - 2.5).abs() < 1e-12);
//! ```

use crate::first_true;
use std::ops::RangeInclusive;

/// Returns the first integer at which `f` is least, and that value, from O(log n) calls. `f` must
/// fall strictly up to there, and never fall after it. For a maximum, negate it.
///
/// # Panics
/// If `range` is empty.
#[doc(alias = "unimodal")]
#[doc(alias = "삼분 탐색")]
#[track_caller]
pub fn ternary_search<T: PartialOrd>(
    range: RangeInclusive<i64>,
    mut f: impl FnMut(i64) -> T,
) -> (i64, T) {
    assert!(!range.is_empty(), "the range is empty");
    let (low, high) = range.into_inner();
    let best = first_true(low..high, |x| f(x + 1) >= f(x)).unwrap_or(high);
    (best, f(best))
}

/// Returns a real at which `f` is least, and that value, by golden-section search, from O(1) calls:
/// 82, which narrow the range to 10^-16 of its length. `f` may be flat only at its minimum.
///
/// Near a smooth minimum, rounding leaves the place only half as many right digits as the value.
///
/// # Panics
/// If `range` is empty.
#[doc(alias = "golden-section search")]
#[doc(alias = "실수 삼분 탐색")]
#[track_caller]
pub fn ternary_search_real<T: PartialOrd>(
    range: RangeInclusive<f64>,
    mut f: impl FnMut(f64) -> T,
) -> (f64, T) {
    assert!(!range.is_empty(), "the range is empty");
    // With probes at this share from each end, one of them serves the next round too.
    let share = (3.0 - 5f64.sqrt()) / 2.0;
    let mut probe = |from: f64, to: f64| {
        let x = from + (to - from) * share;
        (x, f(x))
    };
    let (mut near, mut far) = range.into_inner();
    let mut best = probe(near, far);
    for _ in 0..81 {
        let other = probe(best.0, far);
        if other.1 < best.1 {
            (near, best) = (best.0, other);
        } else {
            (near, far) = (other.0, near);
        }
    }
    best
}
