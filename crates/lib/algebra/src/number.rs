//! What generic code needs of a number. Every method here takes O(1).
//!
//! ```
//! use algo_algebra::Ring;
//!
//! fn triangle<T: Ring>(n: usize) -> T {
//!     (1..=n).fold(T::zero(), |sum, i| sum + T::from_count(i))
//! }
//! assert_eq!(triangle::<u8>(4), 10);
//! ```

use std::num::Wrapping;
use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Sub, SubAssign};

/// A type with a zero.
pub trait Zero {
    /// Returns the value that adding leaves all others as they are.
    #[doc(alias = "ZERO")]
    fn zero() -> Self;

    /// Returns `a + b`, which unsigned integers let wrap in every build.
    #[doc(hidden)]
    #[inline]
    fn cyclic_sum(a: Self, b: Self) -> Self
    where
        Self: Sized + Add<Output = Self>,
    {
        a + b
    }

    /// Returns `a - b`, which unsigned integers let wrap in every build.
    #[doc(hidden)]
    #[inline]
    fn cyclic_difference(a: Self, b: Self) -> Self
    where
        Self: Sized + Sub<Output = Self>,
    {
        a - b
    }
}

/// A type with a one.
pub trait One {
    /// Returns the value that multiplying by leaves all others as they are.
    #[doc(alias = "ONE")]
    fn one() -> Self;

    /// Returns the sum of `a[i] * b(i)`. Residues do it with one reduction.
    #[doc(hidden)]
    #[inline]
    fn short_dot_product<const N: usize>(a: &[Self; N], b: impl Fn(usize) -> Self) -> Self
    where
        Self: Copy + Zero + Add<Output = Self> + Mul<Output = Self>,
    {
        (0..N).fold(Self::zero(), |sum, i| sum + a[i] * b(i))
    }
}

/// An ordered type with a least and a greatest value. For floats these are the infinities.
pub trait Bounded: Copy + PartialOrd {
    /// No value is less.
    const LEAST: Self;
    /// No value is greater.
    const GREATEST: Self;

    /// Returns `a + b`, or `None` if an integer overflows.
    #[inline]
    fn checked_sum(a: Self, b: Self) -> Option<Self>
    where
        Self: Add<Output = Self>,
    {
        Some(a + b)
    }
}

/// Numbers that add, subtract and multiply: integers, `Wrapping` integers, floats and residues.
///
/// Built-in integers overflow as they always do. There is no negation, so that unsigned integers
/// are included: write `T::zero() - x`.
pub trait Ring:
    Copy
    + PartialEq
    + Zero
    + One
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + AddAssign
    + SubAssign
    + MulAssign
{
    /// Returns the sum of `count` ones. Built-in types convert as `as` does.
    fn from_count(count: usize) -> Self;

    /// Returns `self + a * b + c * d`, in O(1). Residues do it with one reduction.
    #[inline]
    fn plus_products(self, (a, b): (Self, Self), (c, d): (Self, Self)) -> Self {
        self + a * b + c * d
    }

    /// Returns the sum of `a[i] * b[i]`, as far as both reach, in O(n). Residues do it in vectors.
    ///
    /// ```
    /// assert_eq!(algo_algebra::Ring::dot_product(&[1, 2, 3], &[10, 100]), 210);
    /// ```
    #[doc(alias = "inner product")]
    fn dot_product(a: &[Self], b: &[Self]) -> Self {
        a.iter().zip(b).fold(Self::zero(), |sum, (&x, &y)| sum + x * y)
    }

    /// Returns the dot product of each column of `a` with the same column of `b`.
    #[doc(hidden)]
    #[inline(always)]
    fn column_products<const N: usize>(a: &[[Self; N]], b: &[[Self; N]]) -> [Self; N] {
        let mut sums = [Self::zero(); N];
        for (a, b) in a.iter().zip(b) {
            (0..N).for_each(|j| sums[j] += a[j] * b[j]);
        }
        sums
    }

    /// Takes `factor * source[i]` from each `target[i]`, as far as both reach, in O(n). Residues do
    /// it in vectors.
    ///
    /// ```
    /// let mut row = [10, 10, 10];
    /// algo_algebra::Ring::subtract_scaled(&mut row, &[1, 2], 3);
    /// assert_eq!(row, [7, 4, 10]);
    /// ```
    #[doc(alias = "axpy")]
    fn subtract_scaled(target: &mut [Self], source: &[Self], factor: Self) {
        target.iter_mut().zip(source).for_each(|(x, &y)| *x -= factor * y);
    }
}

/// A [`Ring`] in which every value but zero can be divided by.
pub trait Field: Ring + Div<Output = Self> {}

macro_rules! zero {
    ($($T:ty)*) => {$(
        impl Zero for $T {
            #[inline]
            fn zero() -> Self {
                0 as $T
            }
        }
    )*};
}
zero!(i8 i16 i32 i64 i128 isize f32 f64);

macro_rules! unsigned_zero {
    ($($T:ty)*) => {$(
        impl Zero for $T {
            #[inline]
            fn zero() -> Self {
                0
            }
            #[inline]
            fn cyclic_sum(a: Self, b: Self) -> Self {
                a.wrapping_add(b)
            }
            #[inline]
            fn cyclic_difference(a: Self, b: Self) -> Self {
                a.wrapping_sub(b)
            }
        }
    )*};
}
unsigned_zero!(u8 u16 u32 u64 u128 usize);

macro_rules! one {
    ($($T:ty)*) => {$(
        impl One for $T {
            #[inline]
            fn one() -> Self {
                1 as $T
            }
        }
    )*};
}
one!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64);

macro_rules! ring {
    ($($T:ty)*) => {$(
        impl Ring for $T {
            #[inline]
            fn from_count(count: usize) -> Self {
                count as $T
            }
        }
    )*};
}
ring!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64);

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
bounded!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl Bounded for f32 {
    const LEAST: Self = f32::NEG_INFINITY;
    const GREATEST: Self = f32::INFINITY;
}

impl Bounded for f64 {
    const LEAST: Self = f64::NEG_INFINITY;
    const GREATEST: Self = f64::INFINITY;
}

impl Field for f32 {}
impl Field for f64 {}

/// Pairs are ordered by their first part, so `Min<(T, usize)>` finds a minimum with its index.
impl<A: Bounded, B: Bounded> Bounded for (A, B) {
    const LEAST: Self = (A::LEAST, B::LEAST);
    const GREATEST: Self = (A::GREATEST, B::GREATEST);
}

impl<T: Zero> Zero for Wrapping<T> {
    fn zero() -> Self {
        Wrapping(T::zero())
    }
}

impl<T: One> One for Wrapping<T> {
    fn one() -> Self {
        Wrapping(T::one())
    }
}

impl<T: Ring> Ring for Wrapping<T>
where
    Self: Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>,
    Self: AddAssign + SubAssign + MulAssign,
{
    fn from_count(count: usize) -> Self {
        Wrapping(T::from_count(count))
    }
}
