//! The built-in integers, for code that serves them all.
//!
//! ```
//! use algo_algebra::{Gcd, Monoid};
//!
//! assert_eq!(Gcd::<i32>::fold(&[12, -18, 0]), 6);
//! ```

use crate::{Bounded, Commutative, Monoid, Ring};
use std::marker::PhantomData;
use std::ops::{Div, Rem};

/// A built-in integer of any width and sign. Conversions take O(1).
pub trait Integer:
    Ring + Bounded + Ord + Div<Output = Self> + Rem<Output = Self> + TryFrom<u128>
{
    /// Returns the absolute value of `value`, which always fits.
    fn magnitude_of(value: Self) -> u128;

    /// Returns `value` as a `u64`, and panics if it is none.
    #[inline]
    #[track_caller]
    fn widen(value: Self) -> u64 {
        let wide = u64::try_from(Self::magnitude_of(value)).ok().filter(|_| value >= Self::zero());
        wide.expect("the number must be from 0 to u64::MAX")
    }

    /// Returns `value` in this type, and panics if it does not fit.
    #[inline]
    #[track_caller]
    fn narrow(value: u64) -> Self {
        Self::try_from(value.into()).ok().expect("the result overflows: use a wider type")
    }
}

macro_rules! integers {
    ($($T:ty)*) => {$(
        impl Integer for $T {
            #[inline]
            fn magnitude_of(value: Self) -> u128 {
                value.abs_diff(0) as u128
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

/// The greatest common divisor, never negative, as a monoid whose identity is 0. Combining takes
/// O(log n), and panics if the result is the negation of the type's least value.
#[doc(alias = "최대공약수")]
#[derive(Clone, Debug)]
pub struct Gcd<T>(PhantomData<T>);

impl<T: Integer> Monoid for Gcd<T> {
    type Value = T;
    fn identity() -> T {
        T::zero()
    }
    #[inline]
    #[track_caller]
    fn combine(left: &T, right: &T) -> T {
        let (mut a, mut b) = (T::magnitude_of(*left), T::magnitude_of(*right));
        while (a | b) >> 64 != 0 && b != 0 {
            (a, b) = (b, a % b);
        }
        let divisor = if b == 0 { a } else { binary_gcd(a as u64, b as u64).into() };
        let Ok(divisor) = T::try_from(divisor) else { panic!("the gcd {divisor} overflows") };
        divisor
    }
}

impl<T: Integer> Commutative for Gcd<T> {}

/// Stein's algorithm: shifts and subtractions are cheaper than division.
fn binary_gcd(mut a: u64, mut b: u64) -> u64 {
    if a == 0 || b == 0 {
        return a | b;
    }
    let twos = (a | b).trailing_zeros();
    a >>= a.trailing_zeros();
    while b != 0 {
        b >>= b.trailing_zeros();
        (a, b) = (a.min(b), a.abs_diff(b));
    }
    a << twos
}
