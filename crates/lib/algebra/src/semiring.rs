//! Numbers that add and multiply but need not subtract.
//!
//! ```
//! use algo_algebra::{MinPlus, Zero};
//!
//! assert_eq!(MinPlus(2) * MinPlus(3) + MinPlus(7) + MinPlus::zero(), MinPlus(5));
//! ```

use crate::{Bounded, One, Zero};
use std::ops::{Add, Mul};

/// Numbers with a sum and a product, each in O(1): every `Ring`, [`MinPlus`] and [`MaxPlus`].
#[doc(alias = "반환")]
pub trait Semiring: Copy + Zero + One + Add<Output = Self> + Mul<Output = Self> {}

impl<T: Copy + Zero + One + Add<Output = T> + Mul<Output = T>> Semiring for T {}

/// A cost for shortest walks by matrix products: `+` takes the lesser and `*` adds, in O(1). The
/// zero is the type's greatest value, which stands for no walk.
#[doc(alias = "tropical semiring")]
#[doc(alias = "min-plus matrix")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MinPlus<T>(pub T);

/// A gain for longest walks by matrix products: `+` takes the greater and `*` adds, in O(1). The
/// zero is the least value of the type, which must be signed, and stands for no walk.
#[doc(alias = "max-plus matrix")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MaxPlus<T>(pub T);

macro_rules! tropical {
    ($Name:ident, $NONE:ident, $beats:tt) => {
        impl<T: Bounded> $Name<T> {
            /// Returns the number, unless it stands for no walk.
            pub fn finite(self) -> Option<T> {
                (self.0 != T::$NONE).then_some(self.0)
            }
        }

        impl<T: Bounded + Zero> Zero for $Name<T> {
            #[inline]
            #[track_caller]
            fn zero() -> Self {
                assert!(T::$NONE != T::zero(), "MaxPlus needs a signed type");
                Self(T::$NONE)
            }
        }

        impl<T: Zero> One for $Name<T> {
            fn one() -> Self {
                Self(T::zero())
            }
        }

        impl<T: Bounded> Add for $Name<T> {
            type Output = Self;
            #[inline]
            fn add(self, other: Self) -> Self {
                if other.0 $beats self.0 { other } else { self }
            }
        }

        impl<T: Bounded + Add<Output = T>> Mul for $Name<T> {
            type Output = Self;
            #[inline]
            #[allow(clippy::suspicious_arithmetic_impl)]
            fn mul(self, other: Self) -> Self {
                Self(self.finite().zip(other.finite()).map_or(T::$NONE, |(a, b)| a + b))
            }
        }
    };
}
tropical!(MinPlus, GREATEST, <);
tropical!(MaxPlus, LEAST, >);
