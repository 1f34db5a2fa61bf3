//! Relatives of the determinant.
//!
//! ```
//! use algo_matrix::Matrix;
//! use algo_modint::Mod998244353 as Mint;
//!
//! let matrix = |rows: [[i32; 2]; 2]| Matrix::from_rows(rows.map(|row| row.map(Mint::new)));
//! assert_eq!(matrix([[1, 2], [3, 6]]).adjugate(), matrix([[6, -2], [-3, 1]]));
//! assert_eq!(matrix([[1, 2], [3, 4]]).characteristic_polynomial(), [-2, -5, 1].map(Mint::new));
//! assert_eq!(matrix([[0, 7], [-7, 0]]).pfaffian(), Mint::new(7));
//! ```

use crate::{Entry, Matrix};
use algo_algebra::Field;

impl<T: Entry + Field + Eq> Matrix<T> {
    /// Returns the transposed matrix of cofactors, also of a singular matrix, in O(n³).
    ///
    /// # Panics
    /// If the matrix is not square.
    #[doc(alias = "cofactor matrix")]
    #[doc(alias = "classical adjoint")]
    #[doc(alias = "수반 행렬")]
    #[doc(alias = "여인수")]
    #[track_caller]
    pub fn adjugate(&self) -> Self {
        let n = self.side();
        if let Some((inverse, determinant)) = self.inverse_and_determinant() {
            return Self::from_fn(n, n, |i, j| inverse[(i, j)] * determinant);
        }
        // It is a multiple of x·yᵀ, for x and y in the two kernels. One cofactor tells which.
        let in_kernel = |matrix: &Self| {
            let vector = matrix.solve(&vec![T::zero(); n])?.kernel.pop()?;
            Some((vector.iter().position(|&x| x != T::zero())?, vector))
        };
        let (Some((column, x)), Some((row, y))) = (in_kernel(self), in_kernel(&self.transposed()))
        else {
            unreachable!("a singular matrix has a kernel")
        };
        let mut minor = self.clone();
        minor.row_mut(row).fill(T::zero());
        minor[(row, column)] = T::one();
        let scale = minor.determinant() / (x[column] * y[row]);
        Self::from_fn(n, n, |i, j| x[i] * y[j] * scale)
    }

    /// Returns det(xI - `self`), from its constant term up, in O(n³).
    ///
    /// # Panics
    /// If the matrix is not square.
    #[doc(alias = "Hessenberg")]
    #[doc(alias = "eigenvalues")]
    #[doc(alias = "특성 다항식")]
    #[track_caller]
    pub fn characteristic_polynomial(&self) -> Vec<T> {
        let (n, h) = (self.side(), self.hessenberg());
        // Those of the top left corners, each by expansion along its last column.
        let mut corners = vec![vec![T::one()]];
        for i in 0..n {
            let (mut next, mut below) = ([&[T::zero()], &corners[i][..]].concat(), T::one());
            for j in (0..=i).rev() {
                T::subtract_scaled(&mut next, &corners[j], h[(j, i)] * below);
                below *= h[(j, j.saturating_sub(1))];
            }
            corners.push(next);
        }
        corners.swap_remove(n)
    }

    /// Returns the Pfaffian of an antisymmetric matrix, a square root of its determinant, in O(n³).
    ///
    /// # Panics
    /// If the matrix is not square.
    #[doc(alias = "파피안")]
    #[track_caller]
    pub fn pfaffian(&self) -> T {
        let (n, mut a, mut product) = (self.side(), self.clone(), T::one());
        for k in (0..n).step_by(2) {
            let Some(partner) = (k + 1..n).find(|&j| a[(k, j)] != T::zero()) else {
                return T::zero();
            };
            if partner != k + 1 {
                a.swap_indices(partner, k + 1);
                product = T::zero() - product;
            }
            product *= a[(k, k + 1)];
            let (inverse, [first, second]) =
                (T::one() / a[(k, k + 1)], [k, k + 1].map(|i| a.row(i)[k + 2..].to_vec()));
            for (i, (&x, &y)) in (k + 2..).zip(first.iter().zip(&second)) {
                T::subtract_scaled(&mut a.row_mut(i)[k + 2..], &second, x * inverse);
                T::subtract_scaled(&mut a.row_mut(i)[k + 2..], &first, T::zero() - y * inverse);
            }
        }
        product
    }

    /// A similar matrix with only zeros under the diagonal below the main one.
    fn hessenberg(&self) -> Self {
        let (n, mut h) = (self.height(), self.clone());
        for pivot in 1..n {
            let Some(source) = (pivot..n).find(|&i| h[(i, pivot - 1)] != T::zero()) else {
                continue;
            };
            h.swap_indices(source, pivot);
            let (inverse, row) =
                (T::one() / h[(pivot, pivot - 1)], h.row(pivot)[pivot - 1..].to_vec());
            let factors: Vec<T> = (pivot + 1..n).map(|i| h[(i, pivot - 1)] * inverse).collect();
            for (i, &factor) in (pivot + 1..).zip(&factors) {
                T::subtract_scaled(&mut h.row_mut(i)[pivot - 1..], &row, factor);
            }
            // The inverse operation, on the columns.
            for i in 0..n {
                let added = T::dot_product(&h.row(i)[pivot + 1..], &factors);
                h[(i, pivot)] += added;
            }
        }
        h
    }

    /// Swaps two rows, and the same two columns.
    fn swap_indices(&mut self, i: usize, j: usize) {
        let n = self.height();
        (0..n).for_each(|k| self.cells_mut().swap(i * n + k, j * n + k));
        (0..n).for_each(|k| self.row_mut(k).swap(i, j));
    }
}
