//! The operators, on values and on references.

use crate::BigInt;
use std::borrow::{Borrow, Cow};
use std::ops::{self, Neg};

/// The right side of an operator: a `BigInt`, a reference to one, or a built-in integer.
#[doc(hidden)]
pub trait BigOperand {
    /// Returns it as a `BigInt`, in O(1).
    fn as_big(&self) -> Cow<'_, BigInt>;
}

impl<T: Borrow<BigInt>> BigOperand for T {
    fn as_big(&self) -> Cow<'_, BigInt> {
        Cow::Borrowed(self.borrow())
    }
}

macro_rules! integer_on_the_right {
    ($($Integer:ty)*) => {$(
        impl BigOperand for $Integer {
            fn as_big(&self) -> Cow<'_, BigInt> {
                Cow::Owned(BigInt::from(*self))
            }
        }
    )*};
}
integer_on_the_right!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $result:expr) => {
        impl<T: BigOperand> ops::$Op<T> for &BigInt {
            type Output = BigInt;

            fn $op(self, other: T) -> BigInt {
                let ($a, $b): (&BigInt, &BigInt) = (self, &other.as_big());
                $result
            }
        }

        impl<T: BigOperand> ops::$Op<T> for BigInt {
            type Output = BigInt;

            fn $op(self, other: T) -> BigInt {
                ops::$Op::$op(&self, other)
            }
        }

        impl<T: BigOperand> ops::$Assign<T> for BigInt {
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

impl Neg for BigInt {
    type Output = BigInt;

    fn neg(self) -> BigInt {
        BigInt::signed(!self.negative, self.limbs)
    }
}

impl Neg for &BigInt {
    type Output = BigInt;

    fn neg(self) -> BigInt {
        -self.clone()
    }
}

/// Lets a plain integer stand on the left, as in `2 * big`.
macro_rules! integer_on_the_left {
    ($Op:ident $op:ident: $($Integer:ty)*) => {$(
        impl ops::$Op<BigInt> for $Integer {
            type Output = BigInt;

            fn $op(self, other: BigInt) -> BigInt {
                ops::$Op::$op(BigInt::from(self), other)
            }
        }

        impl ops::$Op<&BigInt> for $Integer {
            type Output = BigInt;

            fn $op(self, other: &BigInt) -> BigInt {
                ops::$Op::$op(BigInt::from(self), other)
            }
        }
    )*};
}
integer_on_the_left!(Add add: i32 i64 i128 u32 u64 u128 usize);
integer_on_the_left!(Sub sub: i32 i64 i128 u32 u64 u128 usize);
integer_on_the_left!(Mul mul: i32 i64 i128 u32 u64 u128 usize);
integer_on_the_left!(Div div: i32 i64 i128 u32 u64 u128 usize);
integer_on_the_left!(Rem rem: i32 i64 i128 u32 u64 u128 usize);
