//! Square matrices whose size the compiler knows.
//!
//! ```
//! let fibonacci = algo_matrix::SmallMatrix([[1u64, 1], [1, 0]]);
//! assert_eq!(fibonacci.pow(10).0[0][1], 55);
//! assert_eq!(fibonacci.apply_to_column([3, 2]), [5, 3]);
//! ```

use algo_algebra::{Monoid, Semiring};
use algo_io::{Output, Writable};
use std::array::from_fn;
use std::ops::Mul;

/// An N×N matrix in an array of rows, for short recurrences: it is `Copy`, allocates nothing and
/// makes a short paste. A product takes O(N³). It is its own monoid, under `left * right`.
#[doc(alias = "matrix exponentiation")]
#[doc(alias = "fixed-size matrix")]
#[doc(alias = "행렬 거듭제곱")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SmallMatrix<T, const N: usize>(pub [[T; N]; N]);

impl<T: Semiring, const N: usize> SmallMatrix<T, N> {
    /// Returns the matrix with ones on its diagonal, in O(N²).
    pub fn identity() -> Self {
        Self(from_fn(|i| from_fn(|j| if i == j { T::one() } else { T::zero() })))
    }

    /// Returns `self` to the power `exponent`, in O(N³ log exponent).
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

    /// Returns `self` · `column`, in O(N²).
    #[doc(alias = "mul_vec")]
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

impl<T: Semiring, const N: usize> Monoid for SmallMatrix<T, N> {
    type Value = Self;
    fn identity() -> Self {
        Self::identity()
    }
    #[inline]
    fn combine(left: &Self, right: &Self) -> Self {
        *left * *right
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

impl<T: Semiring, const N: usize> std::ops::MulAssign for SmallMatrix<T, N> {
    #[inline(always)]
    fn mul_assign(&mut self, other: Self) {
        *self = *self * other;
    }
}

/// Prints a row a line with spaces between entries, and no newline after the last.
impl<T: Writable, const N: usize> Writable for SmallMatrix<T, N> {
    fn write(&self, out: &mut Output) {
        for (i, row) in self.0.iter().enumerate() {
            out.bytes(if i == 0 { b"" } else { b"\n" });
            out.print(row);
        }
    }
}
