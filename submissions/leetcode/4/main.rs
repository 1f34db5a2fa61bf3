// Bundled by pasteup from crates/solutions/leetcode/4/main.rs

// LeetCode 4, Median of Two Sorted Arrays.
//
// The k smallest items are a prefix of each array. Search for the length of the first prefix: it is
// long enough once its next item is no smaller than the last one taken from the other array. The
// k-th smallest is the larger of the two prefixes' ends. O(log(m + n)).

use algo::search::first_true;

impl Solution {
    pub fn find_median_sorted_arrays(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
        let total = nums1.len() + nums2.len();
        let (lower, upper) = (total - total / 2, total / 2 + 1);
        f64::from(kth(&nums1, &nums2, lower) + kth(&nums1, &nums2, upper)) / 2.0
    }
}

// `k` counts from 1.
fn kth(a: &[i32], b: &[i32], k: usize) -> i32 {
    let (fewest, most) = (k.saturating_sub(b.len()), k.min(a.len()));
    let is_enough = |taken: usize| taken == most || a[taken] >= b[k - taken - 1];
    let taken = first_true(fewest..=most, is_enough).unwrap();
    *a[..taken].last().max(b[..k - taken].last()).unwrap()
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
bounded!(i32 u8 usize);

impl Bounded for f64 {
    const LEAST: Self = f64::NEG_INFINITY;
    const GREATEST: Self = f64::INFINITY;
}
}

pub use number::Bounded;
}

pub mod search { // Searches.
mod binary { // Binary search on the answer.
use crate::algo::algebra::Bounded;
use std::ops::{Add, Bound, RangeBounds, Shr, Sub};

pub trait Bisectable:
    Bounded + Ord + From<bool> + Add<Output = Self> + Sub<Output = Self> + Shr<u32, Output = Self>
{
}

macro_rules! bisectable {
    ($($integer:ty)*) => { $(impl Bisectable for $integer {})* };
}
bisectable!(i32 u8 usize);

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
