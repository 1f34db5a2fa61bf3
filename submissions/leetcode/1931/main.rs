// Bundled by pasteup from crates/solutions/leetcode/1931/main.rs

// Painting a Grid With Three Different Colors: count the proper colourings of an m×n grid.
//
// Colour it column by column. The number of ways to go on from a column stays the same when its
// colours are renamed or it is turned upside down, so all such columns merge into one state: for
// m = 5 there are s = 6 states in place of 48. Count how many columns of each state may follow each
// state, and skip ahead by raising that matrix to the power n - 1. O(s³ log n).

use algo::matrix::SmallMatrix;
use algo::modint::Mod1000000007 as Mint;

/// A column without its first colour: bit i says whether the colour goes up by 2, not 1, modulo 3.
type Shape = u32;

/// Three bits a row, of which that of its colour is set. Columns may touch if they share no bit.
fn colours(first: u32, shape: Shape, steps: u32) -> u32 {
    let (mut colour, mut bits) = (first, 0);
    for row in 0..=steps {
        bits |= 1 << (3 * row + colour);
        colour = (colour + 1 + (shape >> row & 1)) % 3;
    }
    bits
}

/// The least of the shapes that swapping two colours and turning upside down make of `shape`.
fn leader(shape: Shape, steps: u32) -> Shape {
    let (all, turned) = ((1 << steps) - 1, shape.reverse_bits() >> 16 >> (16 - steps));
    shape.min(shape ^ all).min(turned).min(turned ^ all)
}

impl Solution {
    pub fn color_the_grid(m: i32, n: i32) -> i32 {
        let steps = m as u32 - 1;
        let shapes = 0..1 << steps;
        let leaders: Vec<Shape> = shapes.clone().filter(|&it| leader(it, steps) == it).collect();
        let lefts: Vec<u32> = leaders.iter().map(|&shape| colours(0, shape, steps)).collect();

        let (mut counts, mut follow) = ([Mint::new(0); 6], SmallMatrix([[Mint::new(0); 6]; 6]));
        for shape in shapes {
            let state = leaders.partition_point(|&other| other < leader(shape, steps));
            counts[state] += 3;
            for right in [1, 2].map(|first| colours(first, shape, steps)) {
                for (before, left) in lefts.iter().enumerate() {
                    follow[state][before] += u32::from(left & right == 0);
                }
            }
        }

        let mut columns_left = n - 1;
        while columns_left > 0 {
            // A square costs as much as six single steps, so the last few are made one by one.
            if columns_left % 2 == 0 && columns_left > 12 {
                (follow, columns_left) = (follow * follow, columns_left / 2);
            } else {
                (counts, columns_left) = (follow.apply_to_column(counts), columns_left - 1);
            }
        }
        counts.iter().sum::<Mint>().val() as i32
    }
}

#[allow(warnings)]
pub mod algo {
pub mod algebra { // Monoids.
mod number { // What generic code needs of a number.
use std::ops::{Add, Mul};

pub trait Zero {
    fn zero() -> Self;
}

pub trait One {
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

pub use number::{One, Zero};
pub use semiring::Semiring;
}

pub mod matrix { // Matrices: products, powers and Gaussian elimination.
mod small { // Square matrices whose size the compiler knows.
use crate::algo::algebra::Semiring;
use std::array::from_fn;
use std::ops::Mul;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SmallMatrix<T, const N: usize>(pub [[T; N]; N]);

impl<T: Semiring, const N: usize> SmallMatrix<T, N> {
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

impl<T, const N: usize> std::ops::Index<usize> for SmallMatrix<T, N> {
    type Output = [T; N];

    #[track_caller]
    fn index(&self, row: usize) -> &[T; N] {
        &self.0[row]
    }
}

impl<T, const N: usize> std::ops::IndexMut<usize> for SmallMatrix<T, N> {
    #[track_caller]
    fn index_mut(&mut self, row: usize) -> &mut [T; N] {
        &mut self.0[row]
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
use std::iter::Sum;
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

impl<M: Modulus, T: Into<Self>> Sum<T> for Modular<M> {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self::default(), Add::add)
    }
}
}

pub use modular::{Mod1000000007, Modular};
pub use modulus::{Fixed, Modulus};
}
}
