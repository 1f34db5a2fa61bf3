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

/// So many rows are reduced among themselves, and then taken from the others by one product.
const GROUP: usize = 32;

struct Pivot {
    row: usize,
    column: usize,
}

/// These need exact division, as by residues of a prime; `Eq` keeps floats out. On an n×m matrix
/// each takes O(nm · min(n, m)).
impl<T: Entry + Field + Eq> Matrix<T> {
    /// Returns the number of independent rows.
    pub fn rank(&self) -> usize {
        self.clone().eliminate(self.width(), false).0.len()
    }

    /// Returns the determinant, which is 1 for the matrix with no rows.
    ///
    /// # Panics
    /// If the matrix is not square.
    #[doc(alias = "det")]
    #[track_caller]
    pub fn determinant(&self) -> T {
        let (pivots, determinant) = self.clone().eliminate(self.side(), false);
        if pivots.len() == self.side() { determinant } else { T::zero() }
    }

    /// Returns the inverse, or `None` if the matrix is singular.
    ///
    /// # Panics
    /// If the matrix is not square.
    #[doc(alias = "inv")]
    #[track_caller]
    pub fn inverse(&self) -> Option<Self> {
        self.inverse_and_determinant().map(|both| both.0)
    }

    #[track_caller]
    pub(crate) fn inverse_and_determinant(&self) -> Option<(Self, T)> {
        let n = self.side();
        let (inverse, pivots, determinant) = self.reduced_beside(&Self::identity(n));
        (pivots.len() == n).then_some((inverse, determinant))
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
        let (rest, pivots, _) =
            self.reduced_beside(&Self::from_fn(right.len(), 1, |i, _| right[i]));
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
    /// columns; those columns' indices; and the determinant that `eliminate` gives.
    fn reduced_beside(&self, right: &Self) -> (Self, Vec<usize>, T) {
        let width = self.width();
        let mut both = Self::zero(self.height(), width + right.width());
        for i in 0..self.height() {
            let (own, carried) = both.row_mut(i).split_at_mut(width);
            own.copy_from_slice(self.row(i));
            carried.copy_from_slice(right.row(i));
        }
        let (mut pivots, determinant) = both.eliminate(width, true);
        let spent = Vec::from_iter(pivots.iter().map(|pivot| pivot.row));
        pivots.sort_unstable_by_key(|pivot| pivot.column);
        let (mut rows, columns): (Vec<_>, Vec<_>) =
            pivots.iter().map(|it| (it.row, it.column)).unzip();
        rows.extend(without(0..self.height(), &spent));
        let kept = Vec::from_iter(without(0..both.width(), &columns));
        (
            Self::from_fn(rows.len(), kept.len(), |i, j| both[(rows[i], kept[j])]),
            columns,
            determinant,
        )
    }

    /// Makes each row's first entry among the `columns` a 1, and clears those below it, or all
    /// others. Returns these pivots by row, and the determinant of their rows and columns.
    fn eliminate(&mut self, columns: usize, clears_above: bool) -> (Vec<Pivot>, T) {
        let (mut pivots, mut scale) = (Vec::<Pivot>::new(), T::one());
        for top in (0..self.height()).step_by(GROUP) {
            let (first, bottom) = (pivots.len(), self.height().min(top + GROUP));
            let (mut left, mut right) = (columns, 0);
            for row in top..bottom {
                let is_set = |&x: &T| x != T::zero();
                let Some(column) = self.row(row)[..columns].iter().position(is_set) else {
                    continue;
                };
                // Beside an identity matrix, a row ends in many zeros.
                let end = self.row(row).iter().rposition(is_set).unwrap_or(column) + 1;
                let lead = self[(row, column)];
                let mut source = vec![T::zero(); end - column];
                T::subtract_scaled(
                    &mut source,
                    &self.row(row)[column..],
                    T::zero() - T::one() / lead,
                );
                for other in (top..bottom).filter(|&other| other != row) {
                    let target = &mut self.row_mut(other)[column..];
                    T::subtract_scaled(target, &source, target[0]);
                }
                self.row_mut(row)[column..end].copy_from_slice(&source);
                let swaps = pivots.iter().filter(|above| above.column > column).count();
                let lead = if swaps % 2 == 1 { T::zero() - lead } else { lead };
                (scale, left, right) = (scale * lead, left.min(column), right.max(end));
                pivots.push(Pivot { row, column });
            }
            if pivots.len() > first {
                let others = (0..if clears_above { top } else { 0 }).chain(bottom..self.height());
                self.clear(others, &pivots[first..], left..right);
            }
        }
        (pivots, scale)
    }

    /// Clears the pivots' columns in the `rows`. Each pivot's own row is clear in the others'
    /// columns, and outside the `span`.
    fn clear(&mut self, rows: impl Iterator<Item = usize>, pivots: &[Pivot], span: Range<usize>) {
        let mut sources = Self::zero(pivots.len(), span.len());
        for (k, pivot) in pivots.iter().enumerate() {
            sources.row_mut(k).copy_from_slice(&self.row(pivot.row)[span.clone()]);
        }
        let mut rows = Vec::from_iter(rows);
        rows.retain(|&row| pivots.iter().any(|pivot| self[(row, pivot.column)] != T::zero()));
        for rows in rows.chunks(2 * GROUP) {
            let factor = |i: usize, k: usize| self[(rows[i], pivots[k].column)];
            let taken = &Self::from_fn(rows.len(), pivots.len(), factor) * &sources;
            for (&row, taken) in rows.iter().zip(taken.rows()) {
                self.row_mut(row)[span.start..].iter_mut().zip(taken).for_each(|(x, &y)| *x -= y);
            }
        }
    }
}

fn without(columns: Range<usize>, pivots: &[usize]) -> impl Iterator<Item = usize> + '_ {
    columns.filter(|column| pivots.binary_search(column).is_err())
}
