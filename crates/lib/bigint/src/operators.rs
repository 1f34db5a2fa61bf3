//! The operators, on values and on references.

use crate::BigNumber;
use std::borrow::{Borrow, Cow};
use std::ops::{self, Neg};

/// The right side of an operator: a `BigNumber`, a reference to one, or a built-in integer.
#[doc(hidden)]
pub trait BigOperand<const RADIX: u32> {
    /// Returns it as a `BigNumber`, in O(1).
    fn as_big(&self) -> Cow<'_, BigNumber<RADIX>>;
}

impl<const RADIX: u32, T: Borrow<BigNumber<RADIX>>> BigOperand<RADIX> for T {
    fn as_big(&self) -> Cow<'_, BigNumber<RADIX>> {
        Cow::Borrowed(self.borrow())
    }
}

macro_rules! integer_on_the_right {
    ($($Integer:ty)*) => {$(
        impl<const RADIX: u32> BigOperand<RADIX> for $Integer {
            fn as_big(&self) -> Cow<'_, BigNumber<RADIX>> {
                Cow::Owned(BigNumber::from(*self))
            }
        }
    )*};
}
integer_on_the_right!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $result:expr) => {
        impl<const RADIX: u32, T: BigOperand<RADIX>> ops::$Op<T> for &BigNumber<RADIX> {
            type Output = BigNumber<RADIX>;

            #[track_caller]
            fn $op(self, other: T) -> BigNumber<RADIX> {
                let ($a, $b): (&BigNumber<RADIX>, &BigNumber<RADIX>) = (self, &other.as_big());
                $result
            }
        }

        impl<const RADIX: u32, T: BigOperand<RADIX>> ops::$Op<T> for BigNumber<RADIX> {
            type Output = BigNumber<RADIX>;

            #[track_caller]
            fn $op(self, other: T) -> BigNumber<RADIX> {
                ops::$Op::$op(&self, other)
            }
        }

        impl<const RADIX: u32, T: BigOperand<RADIX>> ops::$Assign<T> for BigNumber<RADIX> {
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = ops::$Op::$op(&*self, other);
            }
        }
    };
}
operator!(Add add, AddAssign add_assign, |a, b| a.plus(b, false));
operator!(Sub sub, SubAssign sub_assign, |a, b| a.plus(b, true));
operator!(Mul mul, MulAssign mul_assign, |a, b| a.times(b));
operator!(Div div, DivAssign div_assign, |a, b| a.div_rem(b).0);
operator!(Rem rem, RemAssign rem_assign, |a, b| a.div_rem(b).1);

impl<const RADIX: u32> Neg for BigNumber<RADIX> {
    type Output = BigNumber<RADIX>;

    fn neg(self) -> BigNumber<RADIX> {
        BigNumber::signed(!self.negative, self.limbs)
    }
}

impl<const RADIX: u32> Neg for &BigNumber<RADIX> {
    type Output = BigNumber<RADIX>;

    fn neg(self) -> BigNumber<RADIX> {
        -self.clone()
    }
}

/// Lets a plain integer stand on the left, as in `2 * big`.
macro_rules! integer_on_the_left {
    ($Op:ident $op:ident: $($Integer:ty)*) => {$(
        impl<const RADIX: u32> ops::$Op<BigNumber<RADIX>> for $Integer {
            type Output = BigNumber<RADIX>;

            #[track_caller]
            fn $op(self, other: BigNumber<RADIX>) -> BigNumber<RADIX> {
                ops::$Op::$op(BigNumber::<RADIX>::from(self), other)
            }
        }

        impl<const RADIX: u32> ops::$Op<&BigNumber<RADIX>> for $Integer {
            type Output = BigNumber<RADIX>;

            #[track_caller]
            fn $op(self, other: &BigNumber<RADIX>) -> BigNumber<RADIX> {
                ops::$Op::$op(BigNumber::<RADIX>::from(self), other)
            }
        }
    )*};
}
integer_on_the_left!(Add add: i32 i64 i128 u32 u64 u128 usize);
integer_on_the_left!(Sub sub: i32 i64 i128 u32 u64 u128 usize);
integer_on_the_left!(Mul mul: i32 i64 i128 u32 u64 u128 usize);
integer_on_the_left!(Div div: i32 i64 i128 u32 u64 u128 usize);
integer_on_the_left!(Rem rem: i32 i64 i128 u32 u64 u128 usize);

impl<const RADIX: u32, T: BigOperand<RADIX>> std::iter::Sum<T> for BigNumber<RADIX> {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self::default(), ops::Add::add)
    }
}

impl<const RADIX: u32, T: BigOperand<RADIX>> std::iter::Product<T> for BigNumber<RADIX> {
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        factors.fold(Self::from(1), ops::Mul::mul)
    }
}
