//! Gaussian elimination, and what it finds.
//!
//! ```
//! use algo_matrix::Matrix;
//! use algo_modint::ModInt;
//!
//! let numbers = |values: [i32; 2]| values.map(ModInt::<7>::new);
//! let a = Matrix::from_rows([[1, 2], [3, 4]].map(numbers));
//! assert_eq!((a.rank(), a.determinant()), (2, ModInt::new(-2)));
//! assert_eq!(&a * &a.inverse().unwrap(), Matrix::identity(2));
//! assert_eq!(a.solve(&numbers([3, 0])).unwrap().particular, numbers([1, 1]));
//! ```

use crate::{Entry, Matrix};
use algo_algebra::Field;
use std::ops::Range;

/// All solutions of a linear system: `particular` plus any combination of the `kernel`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solutions<T> {
    /// One solution.
    pub particular: Vec<T>,
    /// A basis of the solutions for a right side of zeros.
    pub kernel: Vec<Vec<T>>,
}

/// These need exact division, as by residues of a prime; `Eq` keeps floats out. On an n×m matrix
/// each takes O(nm · min(n, m)).
impl<T: Entry + Field + Eq> Matrix<T> {
    /// Returns the number of independent rows.
    pub fn rank(&self) -> usize {
        self.clone().eliminate(self.width()).0.len()
    }

    /// Returns the determinant, which is 1 for the matrix with no rows.
    ///
    /// # Panics
    /// If the matrix is not square.
    #[doc(alias = "det")]
    #[track_caller]
    pub fn determinant(&self) -> T {
        let (pivots, scale) = self.clone().eliminate(self.side());
        if pivots.len() == self.side() { scale } else { T::zero() }
    }

    /// Returns the inverse, or `None` if the matrix is singular.
    ///
    /// # Panics
    /// If the matrix is not square.
    #[doc(alias = "inv")]
    #[track_caller]
    pub fn inverse(&self) -> Option<Self> {
        let n = self.side();
        let (inverse, pivots) = self.reduced_beside(&Self::identity(n));
        (pivots.len() == n).then_some(inverse)
    }

    /// Returns all x with `self` · x = `right`, or `None` if there is none. Writing out the kernel
    /// takes up to O(m²) more.
    ///
    /// # Panics
    /// Unless `right` has one entry a row.
    #[track_caller]
    pub fn solve(&self, right: &[T]) -> Option<Solutions<T>> {
        assert_eq!(right.len(), self.height(), "the vector does not fit the matrix");
        let width = self.width();
        let (rest, pivots) = self.reduced_beside(&Self::from_fn(right.len(), 1, |i, _| right[i]));
        let last = rest.width() - 1;
        if rest.rows().skip(pivots.len()).any(|row| row[last] != T::zero()) {
            return None;
        }
        // The combination of the pivots' columns that makes up another column.
        let express = |column: usize| {
            let mut x = vec![T::zero(); width];
            pivots.iter().zip(rest.rows()).for_each(|(&pivot, row)| x[pivot] = row[column]);
            x
        };
        let kernel = without(0..width, &pivots).enumerate().map(|(column, free)| {
            let mut x = express(column);
            x[free] -= T::one();
            x
        });
        Some(Solutions { particular: express(last), kernel: kernel.collect() })
    }

    /// The reduced echelon form of `self` with `right` carried along, but without the pivots'
    /// columns; and those columns' indices.
    fn reduced_beside(&self, right: &Self) -> (Self, Vec<usize>) {
        let width = self.width();
        let mut both = Self::from_fn(self.height(), width + right.width(), |row, column| {
            if column < width { self[(row, column)] } else { right[(row, column - width)] }
        });
        let (pivots, _) = both.eliminate(width);
        let kept: Vec<_> = without(0..both.width(), &pivots).collect();
        let mut rest = Self::from_fn(both.height(), kept.len(), |row, i| both[(row, kept[i])]);
        for (row, &column) in pivots.iter().enumerate().rev() {
            let source = rest.row(row).to_vec();
            for above in 0..row {
                T::subtract_scaled(rest.row_mut(above), &source, both[(above, column)]);
            }
        }
        (rest, pivots)
    }

    /// Brings the first `columns` to echelon form with pivots of 1. Returns the pivots' columns, and
    /// the factor that this took out of the determinant.
    fn eliminate(&mut self, columns: usize) -> (Vec<usize>, T) {
        let (mut pivots, mut scale) = (Vec::new(), T::one());
        for column in 0..columns {
            let (row, height) = (pivots.len(), self.height());
            let Some(source) = (row..height).find(|&i| self[(i, column)] != T::zero()) else {
                continue;
            };
            if source != row {
                // Adding a row, unlike a swap, leaves the determinant as it is.
                let added = self.row(source).to_vec();
                self.row_mut(row).iter_mut().zip(added).for_each(|(x, y)| *x += y);
            }
            scale *= self[(row, column)];
            let inverse = T::one() / self[(row, column)];
            self.row_mut(row)[column..].iter_mut().for_each(|x| *x *= inverse);
            // Beside an identity matrix, a row ends in many zeros.
            let last = self.row(row).iter().rposition(|&x| x != T::zero()).unwrap_or(column);
            let source = self.row(row)[column..=last].to_vec();
            for below in row + 1..height {
                let target = &mut self.row_mut(below)[column..];
                T::subtract_scaled(target, &source, target[0]);
            }
            pivots.push(column);
        }
        (pivots, scale)
    }
}

fn without(columns: Range<usize>, pivots: &[usize]) -> impl Iterator<Item = usize> + '_ {
    columns.filter(|column| pivots.binary_search(column).is_err())
}
