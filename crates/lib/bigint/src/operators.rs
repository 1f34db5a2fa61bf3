//! The operators, on values and on references.

use crate::BigInt;
use std::borrow::Borrow;
use std::ops::{self, Neg};

macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $result:expr) => {
        impl<T: Borrow<BigInt>> ops::$Op<T> for &BigInt {
            type Output = BigInt;

            fn $op(self, other: T) -> BigInt {
                let ($a, $b): (&BigInt, &BigInt) = (self, other.borrow());
                $result
            }
        }

        impl<T: Borrow<BigInt>> ops::$Op<T> for BigInt {
            type Output = BigInt;

            fn $op(self, other: T) -> BigInt {
                ops::$Op::$op(&self, other)
            }
        }

        impl<T: Borrow<BigInt>> ops::$Assign<T> for BigInt {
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
