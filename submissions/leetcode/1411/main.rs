// Bundled by pasteup from crates/solutions/leetcode/1411/main.rs

// Number of Ways to Paint N × 3 Grid: count its proper colourings in three colours.
//
// Up to renaming the colours, a row is ABA or ABC. So there are two states, and the power n - 1 of
// their 2×2 matrix counts the ways on from the first row. O(log n).

use algo::matrix::SmallMatrix;
use algo::modint::Mod1000000007 as Mint;

impl Solution {
    pub fn num_of_ways(n: i32) -> i32 {
        let steps = SmallMatrix([[3, 2], [2, 2]].map(|row| row.map(Mint::new)));
        let [aba, abc] = steps.pow(n as u64 - 1).apply_to_column([Mint::new(6); 2]);
        (aba + abc).val() as i32
    }
}

#[allow(warnings)]
pub mod algo {
pub mod algebra { // Monoids.
mod monoid { // The traits of an associative operation.
pub trait Monoid {
    type Value: Clone;
}
}
mod number { // What generic code needs of a number.
use std::ops::{Add, Mul};

pub trait Zero {
    fn zero() -> Self;
}

pub trait One {
    fn one() -> Self;

    #[inline]
    fn short_dot_product<const N: usize>(a: &[Self; N], b: impl Fn(usize) -> Self) -> Self
    where
        Self: Copy + Zero + Add<Output = Self> + Mul<Output = Self>,
    {
        (0..N).fold(Self::zero(), |sum, i| sum + a[i] * b(i))
    }
}
}
mod semiring { // Numbers that add and multiply but need not subtract.
use super::{One, Zero};
use std::ops::{Add, Mul};

pub trait Semiring: Copy + Zero + One + Add<Output = Self> + Mul<Output = Self> {}

impl<T: Copy + Zero + One + Add<Output = T> + Mul<Output = T>> Semiring for T {}
}

pub use monoid::Monoid;
pub use number::{One, Zero};
pub use semiring::Semiring;
}

pub mod matrix { // Matrices: products, powers and Gaussian elimination.
mod small { // Square matrices whose size the compiler knows.
use crate::algo::algebra::{Monoid, Semiring};
use std::array::from_fn;
use std::ops::Mul;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SmallMatrix<T, const N: usize>(pub [[T; N]; N]);

impl<T: Semiring, const N: usize> SmallMatrix<T, N> {
    pub fn identity() -> Self {
        Self(from_fn(|i| from_fn(|j| if i == j { T::one() } else { T::zero() })))
    }

    #[inline]
    pub fn pow(self, mut exponent: u64) -> Self {
        let (mut power, mut square) = (Self::identity(), self);
        loop {
            if exponent % 2 == 1 {
                power *= square;
            }
            exponent /= 2;
            // One square too many could overflow an integer where the result does not.
            if exponent == 0 {
                return power;
            }
            square *= square;
        }
    }

    pub fn apply_to_column(self, column: [T; N]) -> [T; N] {
        from_fn(|i| T::short_dot_product(&self.0[i], |k| column[k]))
    }
}

impl<T: Semiring, const N: usize> Mul for SmallMatrix<T, N> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        let mut product = self;
        for j in 0..N {
            let column: [T; N] = from_fn(|k| other.0[k][j]);
            (0..N).for_each(|i| product.0[i][j] = T::short_dot_product(&self.0[i], |k| column[k]));
        }
        product
    }
}

impl<T: Semiring, const N: usize> std::ops::MulAssign for SmallMatrix<T, N> {
    #[inline(always)]
    fn mul_assign(&mut self, other: Self) {
        *self = *self * other;
    }
}
}

pub use small::SmallMatrix;
}

pub mod modint { // Modular integers, with a fixed or a run-time modulus, prime or not.
mod modular { // The modular integer, and its ways in and out.
use super::{Fixed, Modulus};
use crate::algo::algebra::{One, Zero};
use std::marker::PhantomData;

pub type ModInt<const M: u32> = Modular<Fixed<M>>;

pub type Mod1000000007 = ModInt<1_000_000_007>;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Modular<M>(u32, PhantomData<M>);

impl<M: Modulus> Modular<M> {
    #[inline]
    pub fn new(value: impl Into<Self>) -> Self {
        value.into()
    }

    #[inline]
    #[track_caller]
    pub fn raw(value: u32) -> Self {
        debug_assert!(value < M::get());
        Self(value, PhantomData)
    }

    #[inline]
    pub fn val(self) -> u32 {
        self.0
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
from_integers!(u32, i32; u64, i64);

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
}
mod modulus { // Where a modular integer's type gets its modulus from.
pub trait Modulus: Copy + Default + Eq + std::hash::Hash {
    const HAS_SPARE_BIT: bool = false;

    fn get() -> u32;

    #[inline]
    fn reduce(value: u64) -> u32 {
        (value % u64::from(Self::get())) as u32
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fixed<const M: u32>;

impl<const M: u32> Modulus for Fixed<M> {
    const HAS_SPARE_BIT: bool = M <= 1 << 31;

    #[inline]
    fn get() -> u32 {
        M
    }
}
}
mod operators { // Arithmetic on modular integers.
use super::{Modular, Modulus};
use std::ops::{Add, AddAssign, Mul, MulAssign, Neg};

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
operator!(Mul mul, MulAssign mul_assign, |a, b| {
    Self::from(u64::from(a.val()) * u64::from(b.val()))
});

impl<M: Modulus> Neg for Modular<M> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        difference(0, self.val())
    }
}
}

pub use modular::{Mod1000000007, Modular};
pub use modulus::{Fixed, Modulus};
}
}
