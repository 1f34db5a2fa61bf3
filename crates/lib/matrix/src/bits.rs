//! Linear algebra over the two-element field, 64 entries at a time.

use crate::Solutions;
use algo_io::{Output, Writable};
use std::ops::Mul;

/// Rows are combined through a table of all the sums of this many: the method of the four Russians.
const GROUP: usize = 8;

/// A matrix of bits, with xor as the sum. A product or an elimination takes O(n³ / 512).
///
/// It prints as rows of `0` and `1` with no spaces.
///
/// ```
/// use algo_matrix::BitMatrix;
///
/// let a = BitMatrix::from_digits(2, ["11", "01"]);
/// assert_eq!((a.rank(), a.inverse()), (2, Some(a.clone())));
/// assert_eq!(&a * &a, BitMatrix::from_fn(2, 2, |i, j| i == j));
/// assert_eq!(a.solve(&[false, true]).unwrap().particular, [true, true]);
/// ```
#[doc(alias = "GF(2)")]
#[doc(alias = "matrix mod 2")]
#[doc(alias = "xor Gaussian elimination")]
#[doc(alias = "비트 행렬")]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BitMatrix {
    height: usize,
    width: usize,
    /// The words in a row.
    stride: usize,
    words: Vec<u64>,
}

impl BitMatrix {
    /// Makes the matrix of `entry(row, column)`, in O(nm).
    pub fn from_fn(
        height: usize,
        width: usize,
        mut entry: impl FnMut(usize, usize) -> bool,
    ) -> Self {
        let mut matrix = Self::zero(0, width);
        for i in 0..height {
            let word = |start: usize| {
                (start..width.min(start + 64))
                    .fold(0, |word, j| word | (u64::from(entry(i, j)) << (j - start)))
            };
            matrix.words.extend((0..width).step_by(64).map(word));
        }
        Self { height, ..matrix }
    }

    /// Makes the matrix whose rows are written with `0` and `1`, in O(nm).
    ///
    /// # Panics
    /// Unless each row is `width` such digits.
    #[track_caller]
    pub fn from_digits(width: usize, rows: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let mut matrix = Self::zero(0, width);
        for row in rows {
            let row = row.as_ref();
            let strays = row.iter().fold(0, |strays, digit| strays | ((digit | 1) ^ b'1'));
            assert!(row.len() == width && strays == 0, "row {} is not {width} bits", matrix.height);
            let word = |digits: &[u8]| {
                digits.iter().rfold(0, |word, digit| (word << 1) | u64::from(digit & 1))
            };
            matrix.words.extend(row.chunks(64).map(word));
            matrix.height += 1;
        }
        matrix
    }

    /// Returns the numbers of rows and of columns, in O(1).
    pub fn shape(&self) -> (usize, usize) {
        (self.height, self.width)
    }

    /// Returns an entry, in O(1).
    ///
    /// # Panics
    /// If it is out of range.
    #[track_caller]
    pub fn get(&self, row: usize, column: usize) -> bool {
        assert!(row < self.height && column < self.width, "({row}, {column}) is out of range");
        bit(self.row(row), column)
    }

    /// Returns the number of independent rows.
    pub fn rank(&self) -> usize {
        self.clone().eliminate(self.width, false).len()
    }

    /// Returns the inverse, or `None` if the matrix is singular.
    ///
    /// # Panics
    /// If the matrix is not square.
    #[doc(alias = "inv")]
    #[track_caller]
    pub fn inverse(&self) -> Option<Self> {
        assert_eq!(self.height, self.width, "the matrix is not square");
        let (n, mut both) = (self.height, self.widened(self.stride, Some));
        let is_regular = both.eliminate(n, true).len() == n;
        let words = (0..n).flat_map(|i| &both.row(i)[self.stride..]).copied();
        is_regular.then(|| Self { words: words.collect(), ..*self })
    }

    /// Returns all x with `self` · x = `right`, or `None` if there is none. Writing out the kernel
    /// takes up to O(m²) more.
    ///
    /// # Panics
    /// Unless `right` has one entry a row.
    #[track_caller]
    pub fn solve(&self, right: &[bool]) -> Option<Solutions<bool>> {
        assert_eq!(right.len(), self.height, "the vector does not fit the matrix");
        let (last, mut both) = (64 * self.stride, self.widened(1, |i| right[i].then_some(0)));
        let pivots = both.eliminate(self.width, true);
        if (pivots.len()..self.height).any(|i| bit(both.row(i), last)) {
            return None;
        }
        // The pivots' columns that add up to another column, and that one itself.
        let express = |column: usize| {
            let mut x = vec![false; self.width];
            x.get_mut(column).into_iter().for_each(|own| *own = true);
            pivots.iter().enumerate().for_each(|(i, &pivot)| x[pivot] = bit(both.row(i), column));
            x
        };
        let free = (0..self.width).filter(|column| pivots.binary_search(column).is_err());
        Some(Solutions { particular: express(last), kernel: free.map(express).collect() })
    }

    fn zero(height: usize, width: usize) -> Self {
        let stride = (width + 63) / 64;
        Self { height, width, stride, words: vec![0; height * stride] }
    }

    fn row(&self, i: usize) -> &[u64] {
        &self.words[i * self.stride..][..self.stride]
    }

    fn row_mut(&mut self, i: usize) -> &mut [u64] {
        &mut self.words[i * self.stride..][..self.stride]
    }

    /// The matrix with more words in each row, in which row i has the bit `one_at(i)`.
    fn widened(&self, words: usize, one_at: impl Fn(usize) -> Option<usize>) -> Self {
        let mut wide = Self::zero(self.height, 64 * (self.stride + words));
        for i in 0..self.height {
            let (own, more) = wide.row_mut(i).split_at_mut(self.stride);
            own.copy_from_slice(self.row(i));
            one_at(i).into_iter().for_each(|j| more[j / 64] = 1 << (j % 64));
        }
        wide
    }

    /// Fills `table` with the sums of the subsets of some rows, from word `skipped` on.
    fn sums(&self, rows: std::ops::Range<usize>, skipped: usize, table: &mut Vec<u64>) {
        table.clear();
        table.resize(self.stride - skipped, 0);
        for row in rows.map(|i| &self.row(i)[skipped..]) {
            let known = table.len();
            table.extend_from_within(..);
            table[known..].chunks_mut(row.len()).for_each(|sum| add(sum, row));
        }
    }

    /// Brings the first `columns` to echelon form, reduced if `clears_above`. Returns the pivots'
    /// columns.
    fn eliminate(&mut self, columns: usize, clears_above: bool) -> Vec<usize> {
        let (mut pivots, mut table) = (Vec::new(), Vec::new());
        for start in (0..columns).step_by(GROUP) {
            let (first, word) = (pivots.len(), start / 64);
            for column in start..columns.min(start + GROUP) {
                self.take_pivot(column, first, &mut pivots);
            }
            if pivots.len() == first {
                continue;
            }
            self.sums(first..pivots.len(), word, &mut table);
            let len = self.stride - word;
            for i in (if clears_above { 0..first } else { 0..0 }).chain(pivots.len()..self.height) {
                let row = self.row_mut(i);
                let subset = pivots[first..]
                    .iter()
                    .rfold(0, |set, &j| (set << 1) | usize::from(bit(row, j)));
                add(&mut row[word..], &table[subset * len..]);
            }
        }
        pivots
    }

    /// Adds a pivot in `column` to the group that starts at row `first`, if a row has one. Within a
    /// group, each pivot's column is clear in the other rows.
    fn take_pivot(&mut self, column: usize, first: usize, pivots: &mut Vec<usize>) {
        let next = pivots.len();
        let owed = |row: &[u64], k: usize| bit(row, pivots[k]);
        let is_set_once_reduced = |&i: &usize| {
            let flips = (first..next).filter(|&k| owed(self.row(i), k) && bit(self.row(k), column));
            bit(self.row(i), column) != (flips.count() % 2 == 1)
        };
        let Some(source) = (next..self.height).find(is_set_once_reduced) else { return };
        let mut row = self.row(source).to_vec();
        (first..next)
            .filter(|&k| owed(self.row(source), k))
            .for_each(|k| add(&mut row, self.row(k)));
        self.words.copy_within(next * self.stride..(next + 1) * self.stride, source * self.stride);
        self.row_mut(next).copy_from_slice(&row);
        for k in first..next {
            if bit(self.row(k), column) {
                add(self.row_mut(k), &row);
            }
        }
        pivots.push(column);
    }
}

fn bit(row: &[u64], column: usize) -> bool {
    (row[column / 64] >> (column % 64)) & 1 == 1
}

fn add(target: &mut [u64], source: &[u64]) {
    target.iter_mut().zip(source).for_each(|(x, y)| *x ^= y);
}

impl Mul for &BitMatrix {
    type Output = BitMatrix;

    #[track_caller]
    fn mul(self, other: Self) -> BitMatrix {
        assert_eq!(self.width, other.height, "the matrices' shapes do not fit");
        let (mut product, mut table) = (BitMatrix::zero(self.height, other.width), Vec::new());
        for start in (0..self.width).step_by(GROUP).filter(|_| other.width > 0) {
            other.sums(start..self.width.min(start + GROUP), 0, &mut table);
            for i in 0..self.height {
                let subset = (self.row(i)[start / 64] >> (start % 64)) as usize % (1 << GROUP);
                add(product.row_mut(i), &table[subset * other.stride..]);
            }
        }
        product
    }
}

impl Writable for BitMatrix {
    fn write(&self, out: &mut Output) {
        let mut digits = vec![0; 64 * self.stride];
        for i in 0..self.height {
            for (digits, word) in digits.chunks_mut(64).zip(self.row(i)) {
                digits
                    .iter_mut()
                    .zip(0..)
                    .for_each(|(digit, j)| *digit = b'0' + ((word >> j) & 1) as u8);
            }
            out.bytes(&b"\n"[..i.min(1)]);
            out.bytes(&digits[..self.width]);
        }
    }
}

impl std::ops::Index<(usize, usize)> for BitMatrix {
    type Output = bool;

    #[track_caller]
    fn index(&self, (row, column): (usize, usize)) -> &bool {
        if self.get(row, column) { &true } else { &false }
    }
}
