//! The numbers that a matrix can hold.

use crate::Matrix;
use algo_algebra::{MaxPlus, MinPlus, Semiring};
use algo_number::Fraction;
use std::num::Wrapping;

/// A [`Semiring`] whose matrices can be multiplied. For one of your own, write `impl Entry for T {}`.
pub trait Entry: Semiring {
    /// Returns `a * b` for matrices whose shapes fit, in O(nmk). Residues have a faster way.
    fn matrix_product(a: &Matrix<Self>, b: &Matrix<Self>) -> Matrix<Self> {
        let mut product = Matrix::zero(a.height(), b.width());
        for (i, row) in a.rows().enumerate() {
            product.row_mut(i).copy_from_slice(&b.apply_to_row(row));
        }
        product
    }

    /// Returns a power of a square matrix, if this type has a quicker way to it than squaring.
    #[doc(hidden)]
    fn quick_power(_a: &Matrix<Self>, _exponent: u64) -> Option<Matrix<Self>> {
        None
    }
}

macro_rules! entries {
    ($($T:ty)*) => { $(impl Entry for $T {})* };
}
entries!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64 Fraction);

impl<T> Entry for Wrapping<T> where Self: Semiring {}
impl<T> Entry for MinPlus<T> where Self: Semiring {}
impl<T> Entry for MaxPlus<T> where Self: Semiring {}
