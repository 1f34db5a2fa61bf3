//! The signed integer: a magnitude and a sign.
//!
//! ```
//! use algo_bigint::BigInt;
//!
//! let (quotient, remainder) = BigInt::from(-7).div_rem(&BigInt::from(2));
//! assert_eq!((quotient.to_i128(), remainder.to_i128()), (Some(-3), Some(-1)));
//! ```

use crate::limbs::{self, Limb};
use std::cmp::Ordering;

/// An integer of any size that is read and printed in hexadecimal, with capital letters. On n
/// digits, sums take O(n), and products and divisions O(n log n).
///
/// ```
/// let x: algo_bigint::HexInt = "-ff".parse().unwrap();
/// assert_eq!((&x * &x).to_string(), "FE01");
/// ```
#[doc(alias = "hexadecimal big integer")]
#[doc(alias = "16진수")]
pub type HexInt = BigNumber<16>;

/// An integer of any size. The default is 0.
///
/// `+`, `-`, `*`, `/` and `%` take values or references, and round as they do on `i64`. On n
/// digits, sums and comparisons take O(n), and products and divisions O(n log n).
/// Dividing by zero panics, and so does a product of more than 6 · 10^8 digits.
#[doc(alias = "bignum")]
#[doc(alias = "arbitrary precision")]
#[doc(alias = "큰 수")]
pub type BigInt = BigNumber<10>;

/// An integer of any size that is kept in a `RADIX` from 2 to 36: the type behind [`BigInt`] and
/// [`HexInt`].
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct BigNumber<const RADIX: u32> {
    /// Never set for zero.
    pub(crate) negative: bool,
    pub(crate) limbs: Vec<u32>,
}

impl<const RADIX: u32> BigNumber<RADIX> {
    pub(crate) fn signed(negative: bool, limbs: Vec<u32>) -> Self {
        Self { negative: negative && !limbs.is_empty(), limbs }
    }

    /// The value, if it has at most 18 decimal digits. Such numbers are many, and a loop over their
    /// limbs would end where the processor does not expect it.
    #[inline]
    pub(crate) fn short(&self) -> Option<i64> {
        let [low, high] = self.low_limbs();
        let magnitude = (low + high * u64::from(Limb::<RADIX>::BASE)) as i64;
        (RADIX == 10 && self.limbs.len() <= 2)
            .then_some(magnitude * (1 - 2 * i64::from(self.negative)))
    }

    #[inline]
    fn low_limbs(&self) -> [u64; 2] {
        [0, 1].map(|i| u64::from(*self.limbs.get(i).unwrap_or(&0)))
    }

    #[inline]
    pub(crate) fn from_short(value: i64) -> Self {
        Self::from_columns(value < 0, [value.unsigned_abs(), 0, 0, 0])
    }

    /// Carries from each column to the next. The result must fit in four limbs.
    #[inline]
    fn from_columns(negative: bool, columns: [u64; 4]) -> Self {
        let (base, mut limbs, mut carry, mut len) =
            (u64::from(Limb::<RADIX>::BASE), vec![0; 4], 0, 0);
        for i in 0..4 {
            (limbs[i], carry) = (((carry + columns[i]) % base) as u32, (carry + columns[i]) / base);
            len = if limbs[i] == 0 { len } else { i + 1 };
        }
        limbs.truncate(len);
        Self { negative: negative & (len > 0), limbs }
    }

    /// Returns whether it is 0, in O(1).
    pub fn is_zero(&self) -> bool {
        self.limbs.is_empty()
    }

    /// Returns the absolute value, in O(n).
    pub fn abs(&self) -> Self {
        Self::signed(false, self.limbs.clone())
    }

    /// Returns `self / divisor` and `self % divisor` for the cost of one. The quotient is rounded
    /// towards zero, so the remainder has the sign of `self`.
    ///
    /// # Panics
    /// If `divisor` is 0.
    #[track_caller]
    pub fn div_rem(&self, divisor: &Self) -> (Self, Self) {
        assert!(!divisor.limbs.is_empty(), "attempt to divide by zero");
        if let (Some(a), Some(b)) = (self.short(), divisor.short()) {
            return (Self::from_short(a / b), Self::from_short(a % b));
        }
        let (quotient, rest) = crate::division::divide::<RADIX>(&self.limbs, &divisor.limbs);
        (
            Self::signed(self.negative != divisor.negative, quotient),
            Self::signed(self.negative, rest),
        )
    }

    /// Returns `self` to the power `exponent`, in O(n log n) for a result of n digits. 0^0 is 1.
    pub fn pow(&self, exponent: u32) -> Self {
        (0..u32::BITS).rev().fold(Self::from(1), |power, bit| {
            let square = power.times(&power);
            if (exponent >> bit) & 1 == 1 { square.times(self) } else { square }
        })
    }

    /// Returns the value as an `i128` if it fits, in O(1).
    pub fn to_i128(&self) -> Option<i128> {
        let sign = if self.negative { -1 } else { 1 };
        self.limbs.iter().rev().try_fold(0i128, |value, &limb| {
            value.checked_mul(Limb::<RADIX>::BASE.into())?.checked_add(sign * i128::from(limb))
        })
    }

    /// The sum with `other`, or with its negation.
    pub(crate) fn plus(&self, other: &Self, negated: bool) -> Self {
        if let (Some(a), Some(b)) = (self.short(), other.short()) {
            Self::from_short(if negated { a - b } else { a + b })
        } else if self.negative == (other.negative != negated) {
            Self::signed(self.negative, limbs::sum::<RADIX>(&self.limbs, &other.limbs))
        } else if limbs::compare(&self.limbs, &other.limbs).is_ge() {
            Self::signed(self.negative, limbs::difference::<RADIX>(&self.limbs, &other.limbs))
        } else {
            Self::signed(!self.negative, limbs::difference::<RADIX>(&other.limbs, &self.limbs))
        }
    }

    pub(crate) fn times(&self, other: &Self) -> Self {
        let negative = self.negative != other.negative;
        if self.short().and(other.short()).is_some() {
            let ([a, b], [c, d]) = (self.low_limbs(), other.low_limbs());
            return Self::from_columns(negative, [a * c, a * d + b * c, b * d, 0]);
        }
        Self::signed(negative, limbs::product::<RADIX>(&self.limbs, &other.limbs))
    }

    fn from_magnitude(negative: bool, mut magnitude: u128) -> Self {
        let mut limbs = Vec::new();
        while magnitude > 0 {
            limbs.push((magnitude % u128::from(Limb::<RADIX>::BASE)) as u32);
            magnitude /= u128::from(Limb::<RADIX>::BASE);
        }
        Self::signed(negative, limbs)
    }
}

macro_rules! from_integers {
    ($($T:ty)*) => {$(
        impl<const RADIX: u32> From<$T> for BigNumber<RADIX> {
            fn from(value: $T) -> Self {
                Self::from_magnitude(value < <$T>::default(), value.abs_diff(0) as u128)
            }
        }
    )*};
}
from_integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl<const RADIX: u32> Ord for BigNumber<RADIX> {
    fn cmp(&self, other: &Self) -> Ordering {
        let (a, b) = if self.negative { (other, self) } else { (self, other) };
        other.negative.cmp(&self.negative).then_with(|| limbs::compare(&a.limbs, &b.limbs))
    }
}

impl<const RADIX: u32> PartialOrd for BigNumber<RADIX> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
