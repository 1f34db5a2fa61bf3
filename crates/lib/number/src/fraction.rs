//! Exact fractions.
//!
//! ```
//! use algo_number::Fraction;
//!
//! let sum = Fraction::new(1, 6) + Fraction::new(2, -4);
//! assert_eq!((sum.to_string(), sum.floor()), ("-1/3".into(), -1));
//! assert!(sum * 3 == Fraction::from(-1) && sum < Fraction::new(-1, 4));
//! ```

use crate::gcd;
use algo_algebra::{Field, One, Ring, Zero};
use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

/// A rational number in lowest terms, with `i64` parts. Arithmetic takes O(log n), and panics on
/// division by zero or if a reduced result does not fit. It prints as `p/q`, or as `p` if whole.
#[doc(alias = "rational")]
#[doc(alias = "ratio")]
#[doc(alias = "분수")]
#[doc(alias = "유리수")]
#[doc(alias = "Rational")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fraction {
    numerator: i64,
    denominator: i64,
}

impl Fraction {
    /// Returns `numerator / denominator`.
    #[track_caller]
    pub fn new(numerator: i64, denominator: i64) -> Self {
        Self::reduced(numerator.into(), denominator.into())
    }

    /// Returns the numerator, which carries the sign.
    pub fn numerator(self) -> i64 {
        self.numerator
    }

    /// Returns the denominator, which is positive.
    pub fn denominator(self) -> i64 {
        self.denominator
    }

    /// Returns whether it is 0.
    pub fn is_zero(self) -> bool {
        self.numerator == 0
    }

    /// Returns the greatest integer that is not above it.
    pub fn floor(self) -> i64 {
        self.numerator.div_euclid(self.denominator)
    }

    /// Returns its value as a float.
    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    fn wide(self) -> (i128, i128) {
        (self.numerator.into(), self.denominator.into())
    }

    #[track_caller]
    fn reduced(numerator: i128, denominator: i128) -> Self {
        assert!(denominator != 0, "attempt to divide by zero");
        let divisor = gcd(numerator, denominator) * denominator.signum();
        Self {
            numerator: (numerator / divisor).try_into().expect("the fraction overflows"),
            denominator: (denominator / divisor).try_into().expect("the fraction overflows"),
        }
    }
}

impl From<i64> for Fraction {
    fn from(numerator: i64) -> Self {
        Self { numerator, denominator: 1 }
    }
}

macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, $rule:expr) => {
        impl<T: Into<Self>> $Op<T> for Fraction {
            type Output = Self;

            #[track_caller]
            fn $op(self, other: T) -> Self {
                let rule: fn((i128, i128), (i128, i128)) -> (i128, i128) = $rule;
                let (numerator, denominator) = rule(self.wide(), other.into().wide());
                Self::reduced(numerator, denominator)
            }
        }

        impl<T: Into<Self>> $Assign<T> for Fraction {
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = $Op::$op(*self, other);
            }
        }
    };
}
operator!(Add add, AddAssign add_assign, |(a, b), (c, d)| (a * d + c * b, b * d));
operator!(Sub sub, SubAssign sub_assign, |(a, b), (c, d)| (a * d - c * b, b * d));
operator!(Mul mul, MulAssign mul_assign, |(a, b), (c, d)| (a * c, b * d));
operator!(Div div, DivAssign div_assign, |(a, b), (c, d)| (a * d, b * c));

impl Neg for Fraction {
    type Output = Self;

    #[track_caller]
    fn neg(self) -> Self {
        Self::from(0).sub(self)
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        let ((a, b), (c, d)) = (self.wide(), other.wide());
        (a * d).cmp(&(c * b))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Zero for Fraction {
    fn zero() -> Self {
        Self::from(0)
    }
}

impl One for Fraction {
    fn one() -> Self {
        Self::from(1)
    }
}

impl Ring for Fraction {
    fn from_count(count: usize) -> Self {
        Self::from(count as i64)
    }
}

impl Field for Fraction {}

impl fmt::Display for Fraction {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.denominator {
            1 => write!(formatter, "{}", self.numerator),
            _ => write!(formatter, "{}/{}", self.numerator, self.denominator),
        }
    }
}

impl algo_io::Writable for Fraction {
    fn write(&self, out: &mut algo_io::Output) {
        out.bytes(self.to_string().as_bytes());
    }
}

impl<T: Into<Self>> std::iter::Sum<T> for Fraction {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self::zero(), Add::add)
    }
}

impl<T: Into<Self>> std::iter::Product<T> for Fraction {
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        factors.fold(Self::one(), Mul::mul)
    }
}

impl From<&Self> for Fraction {
    fn from(fraction: &Self) -> Self {
        *fraction
    }
}

impl Default for Fraction {
    fn default() -> Self {
        Self::zero()
    }
}

/// Lets an integer or a reference stand on the left, as in `1 - chance`.
macro_rules! on_the_left {
    ($($Op:ident $op:ident),*) => {$(
        impl $Op<Fraction> for i64 {
            type Output = Fraction;

            #[track_caller]
            fn $op(self, other: Fraction) -> Fraction {
                $Op::$op(Fraction::from(self), other)
            }
        }

        impl<T: Into<Fraction>> $Op<T> for &Fraction {
            type Output = Fraction;

            #[track_caller]
            fn $op(self, other: T) -> Fraction {
                $Op::$op(*self, other)
            }
        }
    )*};
}
on_the_left!(Add add, Sub sub, Mul mul, Div div);
