//! Arithmetic on modular integers.

use crate::{Modular, Modulus};
use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

/// Of a number and its neighbour at the distance of the modulus, the one that has wrapped is the
/// greater. Vectors take the lesser in one step, but it needs a spare bit.
#[inline]
fn difference<M: Modulus>(a: u32, b: u32) -> Modular<M> {
    let (wrapped, borrowed) = a.overflowing_sub(b);
    let raised = wrapped.wrapping_add(M::get());
    Modular::raw(match M::HAS_SPARE_BIT {
        true => wrapped.min(raised),
        false if borrowed => raised,
        false => wrapped,
    })
}

/// With a spare bit the sign tells whether it wrapped, a step sooner than a comparison would.
#[inline]
fn sum<M: Modulus>(a: u32, b: u32) -> Modular<M> {
    if M::HAS_SPARE_BIT {
        let lowered = (a + b).wrapping_sub(M::get());
        return Modular::raw(if (lowered as i32) < 0 { a + b } else { lowered });
    }
    difference(a, M::get() - b)
}

macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $result:expr) => {
        impl<M: Modulus, T: Into<Self>> $Op<T> for Modular<M> {
            type Output = Self;

            #[inline]
            #[track_caller]
            fn $op(self, other: T) -> Self {
                let ($a, $b): (Self, Self) = (self, other.into());
                $result
            }
        }

        impl<M: Modulus, T: Into<Self>> $Assign<T> for Modular<M> {
            #[inline]
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = $Op::$op(*self, other);
            }
        }
    };
}
operator!(Add add, AddAssign add_assign, |a, b| sum(a.val(), b.val()));
operator!(Sub sub, SubAssign sub_assign, |a, b| difference(a.val(), b.val()));
operator!(Mul mul, MulAssign mul_assign, |a, b| {
    Self::from(u64::from(a.val()) * u64::from(b.val()))
});
operator!(Div div, DivAssign div_assign, |a, b| a.mul(b.inv()));

impl<M: Modulus> Neg for Modular<M> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        difference(0, self.val())
    }
}

impl<M: Modulus, T: Into<Self>> Sum<T> for Modular<M> {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self::default(), Add::add)
    }
}

impl<M: Modulus, T: Into<Self>> Product<T> for Modular<M> {
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        factors.fold(Self::from(1u32), Mul::mul)
    }
}

/// Lets a reference stand on the left, as in `values.iter().map(|x| x * 2)`.
macro_rules! reference_on_the_left {
    ($($Op:ident $op:ident),*) => {$(
        impl<M: Modulus, T: Into<Modular<M>>> $Op<T> for &Modular<M> {
            type Output = Modular<M>;

            #[inline]
            #[track_caller]
            fn $op(self, other: T) -> Modular<M> {
                $Op::$op(*self, other)
            }
        }
    )*};
}
reference_on_the_left!(Add add, Sub sub, Mul mul, Div div);

impl<M: Modulus> Neg for &Modular<M> {
    type Output = Modular<M>;

    #[inline]
    fn neg(self) -> Modular<M> {
        -*self
    }
}

/// Lets a plain integer stand on the left, as in `2 * m`.
macro_rules! integer_on_the_left {
    ($Op:ident $op:ident: $($Integer:ty)*) => {$(
        impl<M: Modulus> $Op<Modular<M>> for $Integer {
            type Output = Modular<M>;

            #[inline]
            #[track_caller]
            fn $op(self, other: Modular<M>) -> Modular<M> {
                $Op::$op(Modular::from(self), other)
            }
        }
    )*};
}
integer_on_the_left!(Add add: i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
integer_on_the_left!(Sub sub: i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
integer_on_the_left!(Mul mul: i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
integer_on_the_left!(Div div: i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
