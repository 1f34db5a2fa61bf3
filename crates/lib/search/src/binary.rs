//! Binary search on the answer.
//!
//! Verified by `boj/1557`.
//!
//! ```
//! use algo_search::{first_true, first_true_real, last_true};
//!
//! assert_eq!(first_true(0..100, |x| x * x >= 50), Some(8));
//! assert_eq!(last_true(0..=100, |x| x * x <= 50), Some(7));
//! assert_eq!(first_true_real(0.0..=9.0, |x| x * x >= 6.25), Some(2.5));
//! ```

use algo_algebra::Bounded;
use std::ops::{Add, Bound, RangeBounds, RangeInclusive, Shr, Sub};

/// The primitive integers, as far as halving a range needs them.
pub trait Bisectable:
    Bounded + Ord + From<bool> + Add<Output = Self> + Sub<Output = Self> + Shr<u32, Output = Self>
{
}

macro_rules! bisectable {
    ($($integer:ty)*) => { $(impl Bisectable for $integer {})* };
}
bisectable!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

/// Returns the least integer in `range` at which `holds`, which must be false up to some point
/// and true from there on. It makes O(log n) calls, all within `range`, and never overflows.
///
/// A range with no bound on one side reaches to the end of the type. It is searched outwards from
/// its other end, or from 0, in doubling steps: so `holds` sees nothing much more than twice as far
/// out as the answer, where its own arithmetic might overflow.
#[doc(alias = "binary search")]
#[doc(alias = "lower_bound")]
#[doc(alias = "bisect")]
#[doc(alias = "이분 탐색")]
#[doc(alias = "매개 변수 탐색")]
#[doc(alias = "binary_search", alias = "upper_bound")]
#[inline]
pub fn first_true<T: Bisectable>(
    range: impl RangeBounds<T>,
    mut holds: impl FnMut(T) -> bool,
) -> Option<T> {
    let (first, last) = ends(&range)?;
    let (zero, one) = (T::from(false), T::from(true));
    let (mut low, mut high) = (first, last);
    let open_below = first == T::LEAST && first < zero;
    let is_open = open_below || last >= T::GREATEST - one;
    let doubled = |x: T| T::checked_sum(x, x);
    // First find a bound for each open side, and come to where `low + high` cannot overflow.
    let mut step = one;
    while low < high {
        let probe = match (is_open && low == first, is_open && high == last) {
            (true, true) if open_below => zero,
            (true, false) => T::checked_sum(high, zero - step).unwrap_or(low),
            (_, true) => T::checked_sum(low, step - one).unwrap_or(high),
            _ if doubled(low).and(doubled(high)).is_some() => break,
            _ => (low >> 1) + (high >> 1),
        };
        let probe = probe.min(high - one);
        (low, high) = if holds(probe) { (low, probe) } else { (probe + one, high) };
        step = doubled(step).unwrap_or(step);
    }
    while low < high {
        let middle = (low + high) >> 1;
        (low, high) = if holds(middle) { (low, middle) } else { (middle + one, high) };
    }
    (high < last || holds(last)).then_some(high)
}

/// Returns the greatest integer in `range` at which `holds`, which must be true up to some point
/// and false from there on. It makes O(log n) calls, as [`first_true`] does.
#[doc(alias = "parametric search")]
pub fn last_true<T: Bisectable>(
    range: impl RangeBounds<T>,
    mut holds: impl FnMut(T) -> bool,
) -> Option<T> {
    let (low, high) = ends(&range)?;
    match first_true(range, |x| !holds(x)) {
        Some(failure) => (failure > low).then(|| failure - T::from(true)),
        None => Some(high),
    }
}

/// Returns the least and the greatest integer in `range`, unless it is empty.
fn ends<T: Bisectable>(range: &impl RangeBounds<T>) -> Option<(T, T)> {
    let low = match range.start_bound() {
        Bound::Included(&low) => low,
        Bound::Excluded(&before) => (before < T::GREATEST).then(|| before + T::from(true))?,
        Bound::Unbounded => T::LEAST,
    };
    let high = match range.end_bound() {
        Bound::Included(&high) => high,
        Bound::Excluded(&after) => (after > T::LEAST).then(|| after - T::from(true))?,
        Bound::Unbounded => T::GREATEST,
    };
    (low <= high).then_some((low, high))
}

/// Returns the least `f64` in `range` at which `holds`, which must be false up to some point and
/// true from there on. It makes O(1) calls: at most 65.
///
/// # Panics
/// If an end is NaN.
#[doc(alias = "bisection")]
#[doc(alias = "실수 이분 탐색")]
#[track_caller]
pub fn first_true_real(
    range: RangeInclusive<f64>,
    mut holds: impl FnMut(f64) -> bool,
) -> Option<f64> {
    let (low, high) = range.into_inner();
    assert!(!low.is_nan() && !high.is_nan(), "{low} to {high} is not a range");
    // With the lower bits of negatives flipped, floats are in the order of their bit patterns.
    let flip = |bits: i64| if bits < 0 { bits ^ i64::MAX } else { bits };
    let real = |rank: i64| f64::from_bits(flip(rank) as u64);
    let ranks = flip(low.to_bits() as i64)..=flip(high.to_bits() as i64);
    first_true(ranks, |rank| holds(real(rank))).map(real)
}
