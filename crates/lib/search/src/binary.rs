//! Binary search on the answer.
//!
//! ```
//! use algo_search::{first_true, first_true_real, last_true};
//!
//! assert_eq!(first_true(0..=100, |x| x * x >= 50), Some(8));
//! assert_eq!(last_true(0..=100, |x| x * x <= 50), Some(7));
//! assert!((first_true_real(0.0, 2.0, |x| x * x >= 2.0) - 2f64.sqrt()).abs() < 1e-15);
//! ```

use std::ops::{Add, BitAnd, BitXor, RangeInclusive, Shr, Sub};

/// The primitive integers, as far as halving a range needs them.
pub trait Bisectable:
    Copy
    + Ord
    + From<bool>
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitXor<Output = Self>
    + Shr<u32, Output = Self>
{
}

macro_rules! bisectable {
    ($($integer:ty)*) => { $(impl Bisectable for $integer {})* };
}
bisectable!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

/// Returns the least integer in `range` at which `holds`, which must be false up to some point
/// and true from there on. It makes O(log n) calls, all within `range`, and never overflows.
pub fn first_true<T: Bisectable>(
    range: RangeInclusive<T>,
    mut holds: impl FnMut(T) -> bool,
) -> Option<T> {
    let (mut low, mut high) = range.into_inner();
    if low > high || !holds(high) {
        return None;
    }
    while low < high {
        // The mean, rounded down, without forming the sum.
        let middle = (low & high) + ((low ^ high) >> 1);
        if holds(middle) {
            high = middle;
        } else {
            low = middle + T::from(true);
        }
    }
    Some(low)
}

/// Returns the greatest integer in `range` at which `holds`, which must be true up to some point
/// and false from there on. The cost is that of [`first_true`].
pub fn last_true<T: Bisectable>(
    range: RangeInclusive<T>,
    mut holds: impl FnMut(T) -> bool,
) -> Option<T> {
    let (low, high) = (*range.start(), *range.end());
    match first_true(range, |x| !holds(x)) {
        Some(failure) => (failure > low).then(|| failure - T::from(true)),
        None => (low <= high).then_some(high),
    }
}

/// Returns the least `f64` from `low` to `high` at which `holds`, or `high` if there is none.
/// `holds` must be false up to some point and true from there on. It makes at most 65 calls.
///
/// # Panics
/// Unless `low <= high`.
pub fn first_true_real(low: f64, high: f64, mut holds: impl FnMut(f64) -> bool) -> f64 {
    assert!(low <= high, "{low} to {high} is not a range");
    // With the lower bits of negatives flipped, floats are in the order of their bit patterns.
    let flip = |bits: i64| if bits < 0 { bits ^ i64::MAX } else { bits };
    let real = |rank: i64| f64::from_bits(flip(rank) as u64);
    let ranks = flip(low.to_bits() as i64)..=flip(high.to_bits() as i64);
    first_true(ranks, |rank| holds(real(rank))).map_or(high, real)
}
