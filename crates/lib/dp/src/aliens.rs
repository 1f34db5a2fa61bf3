//! The Aliens trick: a price on each piece in place of a count of pieces.
//!
//! Verified by `boj/19672`.

use algo_search::first_true;
use std::ops::RangeInclusive;

/// Returns the least cost with exactly `count` pieces, where that is convex in the count, from
/// O(log penalties) calls of `least_with`.
///
/// `least_with(penalty)` is the least cost over all counts when each piece costs `penalty` more.
/// It need not say how many pieces it used, so ties do no harm. `penalties` must hold what one more
/// piece saves at `count`; start it at 0 to allow *at most* `count` pieces.
///
/// ```
/// // Pick exactly two of these.
/// let prices = [5, 1, 5, 9];
/// let least_with = |penalty: i64| prices.iter().map(|price| 0.min(price + penalty)).sum();
/// assert_eq!(algo_dp::aliens_trick(2, -9..=0, least_with), 6);
/// ```
///
/// # Panics
/// If the result does not fit an `i64`.
#[doc(alias = "Lagrangian relaxation")]
#[doc(alias = "WQS binary search")]
#[doc(alias = "에일리언 트릭")]
#[track_caller]
pub fn aliens_trick(
    count: usize,
    penalties: RangeInclusive<i64>,
    mut least_with: impl FnMut(i64) -> i64,
) -> i64 {
    let mut bound =
        |penalty: i64| i128::from(least_with(penalty)) - i128::from(penalty) * count as i128;
    // Each penalty gives a lower bound. They are concave, and the greatest is the answer.
    let (low, high) = penalties.into_inner();
    let best = first_true(low..high, |penalty| bound(penalty + 1) <= bound(penalty));
    bound(best.unwrap_or(high)).try_into().expect("the least cost overflows")
}
