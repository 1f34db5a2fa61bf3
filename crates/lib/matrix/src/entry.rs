//! The numbers that a matrix can hold.

use crate::Matrix;
use algo_algebra::{MaxPlus, MinPlus, Ring, Semiring};
use algo_number::Fraction;
use std::num::Wrapping;

/// A [`Ring`] whose matrices can be multiplied. For a ring of your own, write `impl Entry for T {}`.
pub trait Entry: Ring {
    /// Returns `a * b` for matrices whose shapes fit, in O(nmk). Residues have a faster way.
    fn matrix_product(a: &Matrix<Self>, b: &Matrix<Self>) -> Matrix<Self> {
        row_by_row(a, b)
    }

    /// Takes `factor` times `source` from `target`, in O(n). Residues have a faster way.
    fn subtract_multiple(target: &mut [Self], source: &[Self], factor: Self) {
        Self::subtract_scaled(target, source, factor);
    }
}

/// A [`Semiring`] whose matrices can be multiplied, in O(nmk): every [`Entry`], `MinPlus` and
/// `MaxPlus`. For a semiring of your own, write `impl SemiringEntry for T {}`.
pub trait SemiringEntry: Semiring {
    /// Returns `a * b` for matrices whose shapes fit.
    fn semiring_product(a: &Matrix<Self>, b: &Matrix<Self>) -> Matrix<Self> {
        row_by_row(a, b)
    }
}

impl<T: Entry> SemiringEntry for T {
    fn semiring_product(a: &Matrix<T>, b: &Matrix<T>) -> Matrix<T> {
        T::matrix_product(a, b)
    }
}

impl<T> SemiringEntry for MinPlus<T> where Self: Semiring {}
impl<T> SemiringEntry for MaxPlus<T> where Self: Semiring {}
impl Entry for Fraction {}

fn row_by_row<T: SemiringEntry>(a: &Matrix<T>, b: &Matrix<T>) -> Matrix<T> {
    let mut product = Matrix::zero(a.height(), b.width());
    for (i, row) in a.rows().enumerate() {
        product.row_mut(i).copy_from_slice(&b.apply_to_row(row));
    }
    product
}

macro_rules! entries {
    ($($T:ty)*) => { $(impl Entry for $T {})* };
}
entries!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64);

impl<T> Entry for Wrapping<T> where Self: Ring {}
