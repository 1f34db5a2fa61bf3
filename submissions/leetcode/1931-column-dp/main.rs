// Bundled by pasteup from crates/solutions/leetcode/1931/alt/column-dp.rs

// Painting a Grid With Three Different Colors, column by column.
//
// List the s = 3 · 2^(m-1) valid columns by DFS, and build the table of which may stand side by
// side. dp[column][state] counts the colourings up to a column that ends in that state: it is the
// sum of dp[column - 1][left] over every left that fits. O(n · s²).

use algo::modint::Mod1000000007 as Mint;
use algo::search::for_each_sequence;

impl Solution {
    pub fn color_the_grid(m: i32, n: i32) -> i32 {
        let (m, n) = (m as usize, n as usize);
        let mut states = Vec::new();
        let differs = |above: &[usize], colour| above.last() != Some(&colour);
        for_each_sequence(m, 3, differs, |column| states.push(column.to_vec()));

        let may_touch = |a: &[usize], b: &[usize]| a.iter().zip(b).all(|(x, y)| x != y);
        let fits: Vec<Vec<bool>> =
            states.iter().map(|a| states.iter().map(|b| may_touch(a, b)).collect()).collect();

        let mut dp = vec![vec![Mint::new(1); states.len()]; n];
        for column in 1..n {
            for (state, fits) in fits.iter().enumerate() {
                let lefts = dp[column - 1].iter().zip(fits);
                dp[column][state] = lefts.filter(|&(_, &fit)| fit).map(|(ways, _)| ways).sum();
            }
        }
        dp[n - 1].iter().sum::<Mint>().val() as i32
    }
}

#[allow(warnings)]
pub mod algo {
pub mod modint { // Modular integers, with a fixed or a run-time modulus, prime or not.
mod modular { // The modular integer, and its ways in and out.
use super::{Fixed, Modulus};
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
from_integers!(u32, i32);

impl<M: Modulus> From<&Self> for Modular<M> {
    #[inline]
    fn from(value: &Self) -> Self {
        *value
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
use std::ops::{Add, AddAssign, Neg};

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

pub mod search { // Searches.
mod sequences { // Enumeration of sequences under a rule.
pub fn for_each_sequence(
    len: usize,
    symbols: usize,
    mut allowed: impl FnMut(&[usize], usize) -> bool,
    mut visit: impl FnMut(&[usize]),
) {
    let mut prefix = Vec::with_capacity(len);
    let mut untried = 0;
    loop {
        if prefix.len() == len {
            visit(&prefix);
        } else if let Some(symbol) = (untried..symbols).find(|&next| allowed(&prefix, next)) {
            prefix.push(symbol);
            untried = 0;
            continue;
        }
        let Some(last) = prefix.pop() else { return };
        untried = last + 1;
    }
}
}

pub use sequences::for_each_sequence;
}
}
