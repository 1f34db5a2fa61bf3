//! The matrix type, with its sums, products and powers.
//!
//! ```
//! let a = algo_matrix::Matrix::from_rows([[1, 2, 3], [0, 1, 0]]);
//! assert_eq!((&a * &a.transposed()).row(0), [14, 2]);
//! assert_eq!(a.apply_to_column(&[1, 1, 1]), [6, 1]);
//! ```

use crate::Entry;
use algo_grid::Grid;
use algo_io::{Output, Writable};
use std::ops::{Add, AddAssign, Deref, DerefMut, Mul, MulAssign, Sub, SubAssign};

/// A [`Grid`] of numbers with `+`, `-` and `*`, which take matrices or references. All of
/// the grid's methods work on it, such as `matrix[(row, column)]` and `rows()`.
///
/// Making a matrix and adding take time linear in its entries; the product of n×m and m×k takes
/// O(nmk). Shapes that do not fit an operation panic.
#[doc(alias = "determinant")]
#[doc(alias = "Gaussian elimination")]
#[doc(alias = "행렬")]
#[doc(alias = "행렬식")]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Matrix<T>(Grid<T>);

impl<T: Entry> Matrix<T> {
    /// Returns a matrix of zeros.
    #[doc(alias = "new")]
    #[doc(alias = "zeros")]
    pub fn zero(height: usize, width: usize) -> Self {
        Self(Grid::filled(height, width, T::zero()))
    }

    /// Returns the square matrix with ones on its diagonal.
    pub fn identity(size: usize) -> Self {
        Self::from_fn(size, size, |row, column| if row == column { T::one() } else { T::zero() })
    }

    /// Returns the matrix of `entry(row, column)`, which is called in reading order.
    pub fn from_fn(height: usize, width: usize, entry: impl FnMut(usize, usize) -> T) -> Self {
        Self(Grid::from_fn(height, width, entry))
    }

    /// Returns the matrix with these rows, which must have one length.
    #[track_caller]
    pub fn from_rows(rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>) -> Self {
        Self(Grid::from_rows(rows))
    }

    /// Returns the matrix with its rows as columns.
    #[doc(alias = "transpose")]
    pub fn transposed(&self) -> Self {
        Self(self.0.transposed())
    }

    /// Returns `self` · `column`, in time linear in the entries.
    #[doc(alias = "mul_vec")]
    #[track_caller]
    pub fn apply_to_column(&self, column: &[T]) -> Vec<T> {
        assert_eq!(column.len(), self.width(), "the vector does not fit the matrix");
        let dot = |row: &[T]| row.iter().zip(column).fold(T::zero(), |sum, (&x, &y)| sum + x * y);
        self.rows().map(dot).collect()
    }

    /// Returns `row` · `self`, in time linear in the entries.
    #[track_caller]
    pub fn apply_to_row(&self, row: &[T]) -> Vec<T> {
        assert_eq!(row.len(), self.height(), "the vector does not fit the matrix");
        let mut sums = vec![T::zero(); self.width()];
        for (&factor, entries) in row.iter().zip(self.rows()) {
            sums.iter_mut().zip(entries).for_each(|(sum, &entry)| *sum = *sum + factor * entry);
        }
        sums
    }

    /// Returns a square matrix to the power `exponent`, in O(n³ log exponent). Residues of a large
    /// prime take an expected O(n³ + n² log exponent).
    #[track_caller]
    pub fn pow(&self, exponent: u64) -> Self {
        let n = self.side();
        T::quick_power(self, exponent)
            .unwrap_or_else(|| self.times_power(Self::identity(n), exponent))
    }

    /// Returns `left` · `self`^`exponent`, in O(n³ log exponent). A single row for `left` saves up to
    /// half of the products.
    #[track_caller]
    pub fn times_power(&self, mut left: Self, mut exponent: u64) -> Self {
        assert_eq!(self.side(), left.width(), "the matrices' shapes do not fit");
        let mut square = self.clone();
        while exponent > 0 {
            if exponent % 2 == 1 {
                left = &left * &square;
            }
            exponent /= 2;
            // One square too many could overflow an integer where the result does not.
            if exponent > 0 {
                square = &square * &square;
            }
        }
        left
    }

    #[track_caller]
    pub(crate) fn side(&self) -> usize {
        assert_eq!(self.height(), self.width(), "the matrix is not square");
        self.height()
    }

    #[track_caller]
    fn entry_by_entry(&self, other: &Self, join: fn(T, T) -> T) -> Self {
        let (height, width) = (self.height(), self.width());
        assert_eq!((height, width), (other.height(), other.width()), "the shapes differ");
        Self::from_fn(height, width, |row, column| join(self[(row, column)], other[(row, column)]))
    }
}

impl<T> Deref for Matrix<T> {
    type Target = Grid<T>;

    fn deref(&self) -> &Grid<T> {
        &self.0
    }
}

impl<T> DerefMut for Matrix<T> {
    fn deref_mut(&mut self) -> &mut Grid<T> {
        &mut self.0
    }
}

impl<T: Entry> Add for &Matrix<T> {
    type Output = Matrix<T>;

    #[track_caller]
    fn add(self, other: Self) -> Matrix<T> {
        self.entry_by_entry(other, T::add)
    }
}

impl<T: Entry + Sub<Output = T>> Sub for &Matrix<T> {
    type Output = Matrix<T>;

    #[track_caller]
    fn sub(self, other: Self) -> Matrix<T> {
        self.entry_by_entry(other, T::sub)
    }
}

impl<T: Entry> Mul for &Matrix<T> {
    type Output = Matrix<T>;

    #[track_caller]
    fn mul(self, other: Self) -> Matrix<T> {
        assert_eq!(self.width(), other.height(), "the matrices' shapes do not fit");
        T::matrix_product(self, other)
    }
}

/// Derives an operator's other forms from that on two references.
macro_rules! owned_operands {
    ($Op:ident $op:ident, $Assign:ident $assign:ident) => {
        impl<T: Entry + $Op<Output = T>> $Op for Matrix<T> {
            type Output = Self;

            #[track_caller]
            fn $op(self, other: Self) -> Self {
                $Op::$op(&self, &other)
            }
        }

        impl<T: Entry + $Op<Output = T>> $Op<&Self> for Matrix<T> {
            type Output = Self;

            #[track_caller]
            fn $op(self, other: &Self) -> Self {
                $Op::$op(&self, other)
            }
        }

        impl<T: Entry + $Op<Output = T>> $Op<Matrix<T>> for &Matrix<T> {
            type Output = Matrix<T>;

            #[track_caller]
            fn $op(self, other: Matrix<T>) -> Matrix<T> {
                $Op::$op(self, &other)
            }
        }

        impl<T: Entry + $Op<Output = T>, R: std::borrow::Borrow<Self>> $Assign<R> for Matrix<T> {
            #[track_caller]
            fn $assign(&mut self, other: R) {
                *self = $Op::$op(&*self, other.borrow());
            }
        }
    };
}
owned_operands!(Add add, AddAssign add_assign);
owned_operands!(Sub sub, SubAssign sub_assign);
owned_operands!(Mul mul, MulAssign mul_assign);

impl<T: Entry, R: IntoIterator<Item = T>> FromIterator<R> for Matrix<T> {
    #[track_caller]
    fn from_iter<I: IntoIterator<Item = R>>(rows: I) -> Self {
        Self::from_rows(rows)
    }
}

impl<T: Writable> Writable for Matrix<T> {
    fn write(&self, out: &mut Output) {
        self.0.write(out);
    }
}

impl<T: Entry> From<Vec<Vec<T>>> for Matrix<T> {
    #[track_caller]
    fn from(rows: Vec<Vec<T>>) -> Self {
        Self::from_rows(rows)
    }
}

impl<T: Entry, const HEIGHT: usize, const WIDTH: usize> From<[[T; WIDTH]; HEIGHT]> for Matrix<T> {
    fn from(rows: [[T; WIDTH]; HEIGHT]) -> Self {
        Self::from_rows(rows)
    }
}

impl<T> From<Grid<T>> for Matrix<T> {
    fn from(grid: Grid<T>) -> Self {
        Self(grid)
    }
}

impl<T> IntoIterator for Matrix<T> {
    type Item = Vec<T>;
    type IntoIter = std::vec::IntoIter<Vec<T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a, T> IntoIterator for &'a Matrix<T> {
    type Item = &'a [T];
    type IntoIter = std::vec::IntoIter<&'a [T]>;

    fn into_iter(self) -> Self::IntoIter {
        (&self.0).into_iter()
    }
}
