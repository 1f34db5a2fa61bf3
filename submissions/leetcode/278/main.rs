// Bundled by pasteup from crates/solutions/leetcode/278/main.rs

// LeetCode 278, First Bad Version.
//
// The versions are good up to a point and bad from there on, so halve the range. O(log n)
// questions.

use algo::search::first_true;

impl Solution {
    pub fn first_bad_version(&self, n: i32) -> i32 {
        first_true(1..=n, |version| self.isBadVersion(version)).unwrap()
    }
}

#[allow(warnings)]
pub mod algo {
pub use crate::algo::deps::algo_search as search;

pub(crate) mod deps {
pub mod algo_algebra {
mod number {
use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Sub, SubAssign};

pub trait Bounded: Copy + PartialOrd {
    const LEAST: Self;
    const GREATEST: Self;
}

macro_rules! bounded {
    ($least:ident $greatest:ident: $($T:ty)*) => {$(
        impl Bounded for $T {
            const LEAST: Self = <$T>::$least;
            const GREATEST: Self = <$T>::$greatest;
        }
    )*};
}
bounded!(MIN MAX: i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
bounded!(NEG_INFINITY INFINITY: f32 f64);

impl<A: Bounded, B: Bounded> Bounded for (A, B) {
    const LEAST: Self = (A::LEAST, B::LEAST);
    const GREATEST: Self = (A::GREATEST, B::GREATEST);
}
}

pub use number::Bounded;
}

pub mod algo_search {
mod binary {
use crate::algo::deps::algo_algebra::Bounded;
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
bisectable!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

pub fn first_true<T: Bisectable>(
    range: impl RangeBounds<T>,
    mut holds: impl FnMut(T) -> bool,
) -> Option<T> {
    let (mut low, mut high) = ends(&range)?;
    if !holds(high) {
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
}
