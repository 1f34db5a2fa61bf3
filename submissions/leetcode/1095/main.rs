// Bundled by pasteup from crates/solutions/leetcode/1095/main.rs

// LeetCode 1095, Find in Mountain Array.
//
// Three binary searches: for the peak, on the way up, and on the way down. At most 58 calls of
// `get`.

use algo::search::first_true;

impl Solution {
    pub fn find_in_mountain_array(target: i32, mountain: &MountainArray) -> i32 {
        let length = mountain.length();
        let peak = first_true(0..length - 1, |at| mountain.get(at) > mountain.get(at + 1)).unwrap();
        let is_target = |&at: &i32| mountain.get(at) == target;
        let rising = first_true(0..=peak, |at| mountain.get(at) >= target).filter(is_target);
        let falling =
            || first_true(peak..length, |at| mountain.get(at) <= target).filter(is_target);
        rising.or_else(falling).unwrap_or(-1)
    }
}

#[allow(warnings)]
pub mod algo {
pub mod algebra { // Monoids.
mod number { // What generic code needs of a number.
use std::ops::Add;

pub trait Bounded: Copy + PartialOrd {
    const LEAST: Self;
    const GREATEST: Self;

    #[inline]
    fn checked_sum(a: Self, b: Self) -> Option<Self>
    where
        Self: Add<Output = Self>,
    {
        Some(a + b)
    }
}

macro_rules! bounded {
    ($($T:ty)*) => {$(
        impl Bounded for $T {
            const LEAST: Self = <$T>::MIN;
            const GREATEST: Self = <$T>::MAX;
            #[inline]
            fn checked_sum(a: Self, b: Self) -> Option<Self> {
                a.checked_add(b)
            }
        }
    )*};
}
bounded!(i32 u8);
}

pub use number::Bounded;
}

pub mod search { // Searches.
mod binary { // Binary search on the answer.
use crate::algo::algebra::Bounded;
use std::ops::{Add, BitAnd, BitXor, Bound, RangeBounds, Shr, Sub};

pub trait Bisectable:
    Bounded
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
bisectable!(i32 u8);

#[inline]
pub fn first_true<T: Bisectable>(
    range: impl RangeBounds<T>,
    mut holds: impl FnMut(T) -> bool,
) -> Option<T> {
    let (mut low, mut high) = ends(&range)?;
    let (zero, one) = (T::from(false), T::from(true));
    let (open_below, open_above) = (low == T::LEAST && low < zero, high >= T::GREATEST - one);
    let start = if open_below && (open_above || high > zero) {
        zero
    } else if open_above {
        low
    } else {
        high
    };
    // Doubling stops before it overflows.
    let doubled = |step: T| T::checked_sum(step, step).unwrap_or(step);
    let mut step = one;
    if holds(start) {
        high = start;
        while open_below && low < high {
            let probe = T::checked_sum(high, zero - step).unwrap_or(low);
            if !holds(probe) {
                low = probe + one;
                break;
            }
            (high, step) = (probe, doubled(step));
        }
    } else {
        let mut probe = start;
        loop {
            if probe == high {
                return None;
            }
            low = probe + one;
            probe = T::checked_sum(probe, step).map_or(high, |probe| probe.min(high));
            if holds(probe) {
                break;
            }
            step = doubled(step);
        }
        high = probe;
    }
    while low < high {
        // The mean, rounded down, without forming the sum.
        let middle = (low & high) + ((low ^ high) >> 1);
        (low, high) = if holds(middle) { (low, middle) } else { (middle + one, high) };
    }
    Some(low)
}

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
}

pub use binary::first_true;
}
}
