//! The common monoids. Each operation takes O(1).
//!
//! Verified by `library-checker/dynamic_sequence_range_affine_range_sum`.
//!
//! ```
//! use algo_algebra::{BitXor, Max, Monoid, Product};
//!
//! assert_eq!(Product::<u32>::fold(&[2, 3, 7]), 42);
//! assert_eq!(BitXor::<u8>::fold(&[6, 3]), 5);
//! assert_eq!(Max::<i8>::fold(&[]), i8::MIN);
//! ```

use crate::{Bounded, Commutative, Group, Monoid, One, Zero};
use std::{marker::PhantomData, ops};

/// Addition. As a [`Group`], unsigned integers count modulo 2^bits in every build, so a result is
/// right whenever it fits the type.
#[doc(alias = "Additive")]
#[derive(Clone, Debug)]
pub struct Sum<T>(PhantomData<T>);

impl<T: Copy + Zero + ops::Add<Output = T>> Monoid for Sum<T> {
    type Value = T;
    #[inline]
    fn identity() -> T {
        T::zero()
    }
    #[inline]
    fn combine(left: &T, right: &T) -> T {
        *left + *right
    }
    #[inline]
    fn accumulate(left: &T, right: &T) -> T {
        T::cyclic_sum(*left, *right)
    }
}

impl<T> Commutative for Sum<T> where Self: Monoid {}

impl<T: Copy + Zero + ops::Add<Output = T> + ops::Sub<Output = T>> Group for Sum<T> {
    #[inline]
    fn inverse(value: &T) -> T {
        T::cyclic_difference(T::zero(), *value)
    }
    #[inline]
    fn difference(whole: &T, prefix: &T) -> T {
        T::cyclic_difference(*whole, *prefix)
    }
}

/// Multiplication of numbers, which must commute.
#[derive(Clone, Debug)]
pub struct Product<T>(PhantomData<T>);

impl<T: Copy + One + ops::Mul<Output = T>> Monoid for Product<T> {
    type Value = T;
    #[inline]
    fn identity() -> T {
        T::one()
    }
    #[inline]
    fn combine(left: &T, right: &T) -> T {
        *left * *right
    }
}

impl<T> Commutative for Product<T> where Self: Monoid {}

/// The lesser value. The identity is the type's greatest.
#[derive(Clone, Debug)]
pub struct Min<T>(PhantomData<T>);

impl<T: Bounded> Monoid for Min<T> {
    type Value = T;
    #[inline]
    fn identity() -> T {
        T::GREATEST
    }
    #[inline]
    fn combine(&left: &T, &right: &T) -> T {
        if right < left { right } else { left }
    }
}

impl<T: Bounded> Commutative for Min<T> {}

/// The greater value. The identity is the type's least.
#[derive(Clone, Debug)]
pub struct Max<T>(PhantomData<T>);

impl<T: Bounded> Monoid for Max<T> {
    type Value = T;
    #[inline]
    fn identity() -> T {
        T::LEAST
    }
    #[inline]
    fn combine(&left: &T, &right: &T) -> T {
        if right > left { right } else { left }
    }
}

impl<T: Bounded> Commutative for Max<T> {}

/// Bitwise and. The identity has every bit set.
#[derive(Clone, Debug)]
pub struct BitAnd<T>(PhantomData<T>);

impl<T: Copy + Zero + ops::Not<Output = T> + ops::BitAnd<Output = T>> Monoid for BitAnd<T> {
    type Value = T;
    #[inline]
    fn identity() -> T {
        !T::zero()
    }
    #[inline]
    fn combine(left: &T, right: &T) -> T {
        *left & *right
    }
}

impl<T> Commutative for BitAnd<T> where Self: Monoid {}

/// Bitwise or.
#[derive(Clone, Debug)]
pub struct BitOr<T>(PhantomData<T>);

impl<T: Copy + Zero + ops::BitOr<Output = T>> Monoid for BitOr<T> {
    type Value = T;
    #[inline]
    fn identity() -> T {
        T::zero()
    }
    #[inline]
    fn combine(left: &T, right: &T) -> T {
        *left | *right
    }
}

impl<T> Commutative for BitOr<T> where Self: Monoid {}

/// Bitwise exclusive or.
#[derive(Clone, Debug)]
pub struct BitXor<T>(PhantomData<T>);

impl<T: Copy + Zero + ops::BitXor<Output = T>> Monoid for BitXor<T> {
    type Value = T;
    #[inline]
    fn identity() -> T {
        T::zero()
    }
    #[inline]
    fn combine(left: &T, right: &T) -> T {
        *left ^ *right
    }
}

impl<T> Commutative for BitXor<T> where Self: Monoid {}

impl<T: Copy + Zero + ops::BitXor<Output = T>> Group for BitXor<T> {
    #[inline]
    fn inverse(value: &T) -> T {
        *value
    }
}

/// The monoid `M` with its arguments swapped: it folds from right to left.
#[derive(Clone, Debug)]
pub struct Reversed<M>(PhantomData<M>);

impl<M: Monoid> Monoid for Reversed<M> {
    type Value = M::Value;
    #[inline]
    fn identity() -> M::Value {
        M::identity()
    }
    #[inline]
    fn combine(left: &M::Value, right: &M::Value) -> M::Value {
        M::combine(right, left)
    }
}
