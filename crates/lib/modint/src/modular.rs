//! The modular integer, and its ways in and out.
//!
//! ```
//! use algo_modint::Mod1000000007 as Mint;
//!
//! let factorial: Mint = (1..=20).product();
//! assert_eq!(factorial.to_string(), "146326063");
//! assert_eq!("-1".parse(), Ok(Mint::new(1_000_000_006)));
//! ```

use crate::{Fixed, Modulus, rows};
use algo_algebra::{Field, One, Ring, Zero, accelerated};
use algo_io::{Input, Output, Readable, Writable};
use std::{fmt, marker::PhantomData, num::ParseIntError, str::FromStr};

/// An integer modulo `M`, which is any positive `u32`.
///
/// `+`, `-` and `*` take O(1), and `/` takes O(log m).
pub type ModInt<const M: u32> = Modular<Fixed<M>>;

/// An integer modulo the prime 119 · 2^23 + 1, under which convolutions are fastest.
///
/// `+`, `-` and `*` take O(1), and `/` takes O(log m).
pub type Mod998244353 = ModInt<998_244_353>;

/// An integer modulo the prime 10^9 + 7.
///
/// `+`, `-` and `*` take O(1), and `/` takes O(log m).
pub type Mod1000000007 = ModInt<1_000_000_007>;

/// An integer modulo a [`Modulus`]: the type behind [`ModInt`] and
/// [`RuntimeModInt`](crate::RuntimeModInt), and the one to name in code that serves both.
///
/// `+`, `-` and `*` take O(1), and `/` takes O(log m) and panics if the divisor has no inverse.
/// Their right side may be a plain integer. It is read from any `i64`, and parsed from any `i128`.
#[doc(alias = "modint")]
#[doc(alias = "mint")]
#[doc(alias = "모듈러")]
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Modular<M>(u32, PhantomData<M>);

impl<M: Modulus> Modular<M> {
    /// Returns the residue of an integer of any type and sign, in O(1).
    #[inline]
    pub fn new(value: impl Into<Self>) -> Self {
        value.into()
    }

    /// Returns the residue of a `value` that is less than the modulus already, without dividing.
    ///
    /// # Panics
    /// In a debug build, if it is not.
    #[inline]
    #[track_caller]
    pub fn raw(value: u32) -> Self {
        debug_assert!(value < M::get());
        Self(value, PhantomData)
    }

    /// Returns the modulus, in O(1).
    #[inline]
    pub fn modulus() -> u32 {
        M::get()
    }

    /// Returns the residue as a number from 0 to the modulus less one, in O(1).
    #[doc(alias = "value")]
    #[inline]
    pub fn val(self) -> u32 {
        self.0
    }

    /// Returns whether it is 0, in O(1).
    pub fn is_zero(self) -> bool {
        self.0 == 0
    }

    /// Returns `self` to the power `exponent`, in O(log exponent). 0^0 is 1.
    // A generic exponent would make `pow(1 << k)` an `i32`.
    pub fn pow(mut self, mut exponent: u64) -> Self {
        let mut power = Self::one();
        while exponent > 0 {
            if exponent % 2 == 1 {
                power *= self;
            }
            self *= self;
            exponent /= 2;
        }
        power
    }

    /// Returns the x with `self * x` = 1, in O(log m).
    ///
    /// # Panics
    /// If `self` shares a factor with the modulus.
    #[doc(alias = "inverse")]
    #[track_caller]
    pub fn inv(self) -> Self {
        self.checked_inv().expect("the divisor has no inverse")
    }

    /// As [`inv`](Self::inv), but returns `None` if there is no inverse.
    pub fn checked_inv(self) -> Option<Self> {
        algo_number::inv_mod(self.0.into(), M::get().into()).map(Self::from)
    }
}

macro_rules! from_integers {
    ($($Unsigned:ty, $Signed:ty);*) => {$(
        impl<M: Modulus> From<$Unsigned> for Modular<M> {
            #[inline]
            fn from(value: $Unsigned) -> Self {
                let value = value as u128;
                let narrow = if value >> 64 == 0 { value } else { value % u128::from(M::get()) };
                Self::raw(M::reduce(narrow as u64))
            }
        }

        impl<M: Modulus> From<$Signed> for Modular<M> {
            #[inline]
            fn from(value: $Signed) -> Self {
                let magnitude = Self::from(value.unsigned_abs());
                if value < 0 { -magnitude } else { magnitude }
            }
        }
    )*};
}
from_integers!(u8, i8; u16, i16; u32, i32; u64, i64; u128, i128; usize, isize);

impl<M: Modulus> From<&Self> for Modular<M> {
    #[inline]
    fn from(value: &Self) -> Self {
        *value
    }
}

impl<M: Modulus> Zero for Modular<M> {
    #[inline]
    fn zero() -> Self {
        Self::default()
    }
}

impl<M: Modulus> One for Modular<M> {
    #[inline]
    fn one() -> Self {
        Self::from(1u32)
    }

    #[inline]
    fn short_dot_product<const N: usize>(a: &[Self; N], b: impl Fn(usize) -> Self) -> Self {
        let terms = (0..N).map(|i| u64::from(a[i].0) * u64::from(b(i).0));
        match u64::from(M::get()).pow(2).checked_mul(N as u64) {
            Some(_) => Self::from(terms.sum::<u64>()),
            None => (0..N).fold(Self::zero(), |sum, i| sum + a[i] * b(i)),
        }
    }
}

impl<M: Modulus> Ring for Modular<M> {
    #[inline]
    fn from_count(count: usize) -> Self {
        if count < M::get() as usize { Self::raw(count as u32) } else { Self::from(count) }
    }

    #[inline]
    fn plus_products(self, (a, b): (Self, Self), (c, d): (Self, Self)) -> Self {
        if M::get() > 1 << 31 {
            return self + a * b + c * d;
        }
        let wide = |x: Self| u64::from(x.0);
        Self::from(wide(self) + wide(a) * wide(b) + wide(c) * wide(d))
    }

    fn dot_product(a: &[Self], b: &[Self]) -> Self {
        accelerated(
            #[inline(always)]
            || rows::dot_product(a, b),
        )
    }

    #[inline(always)]
    fn column_products<const N: usize>(a: &[[Self; N]], b: &[[Self; N]]) -> [Self; N] {
        rows::column_products(a, b)
    }

    fn subtract_scaled(target: &mut [Self], source: &[Self], factor: Self) {
        accelerated(
            #[inline(always)]
            || rows::subtract_scaled(target, source, factor),
        );
    }
}

/// A field only under a prime modulus. Under another, a division that cannot be done panics.
impl<M: Modulus> Field for Modular<M> {}

impl<M: Modulus> Readable for Modular<M> {
    #[inline(always)]
    fn read(input: &mut Input) -> Self {
        match input.quick_u64() {
            Some(value) if value < M::get().into() => Self::raw(value as u32),
            Some(value) => Self::from(value),
            None => Self::from(input.read::<i64>()),
        }
    }
}

impl<M> Writable for Modular<M> {
    #[inline(always)]
    fn write(&self, out: &mut Output) {
        self.0.write(out);
    }
}

impl<M: Modulus> FromStr for Modular<M> {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse::<i128>().map(Self::from)
    }
}

impl<M> fmt::Display for Modular<M> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0, formatter)
    }
}

impl<M> fmt::Debug for Modular<M> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
