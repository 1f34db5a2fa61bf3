//! Linear algebra over the two-element field, 64 entries at a time.

use crate::Solutions;
use algo_algebra::accelerated;
use algo_io::{Output, Writable};
use std::ops::Mul;

/// So many rows are combined at once, through a table of all the sums of each eight of them: the
/// method of the four Russians.
const GROUP: usize = 32;

/// So many words of each row are taken at a time, so that the tables stay in the cache.
const STRIP: usize = 16;

const LOWEST_BITS: u64 = 0x0101_0101_0101_0101;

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
                let (eights, rest) = digits.split_at(digits.len() / 8 * 8);
                let top = rest.iter().rfold(0, |word, digit| (word << 1) | u64::from(digit & 1));
                eights.rchunks_exact(8).fold(top, |word, eight| {
                    // The product gathers the lowest bit of each byte in the highest byte.
                    let bits = u64::from_le_bytes(eight.try_into().unwrap()) & LOWEST_BITS;
                    word << 8 | bits.wrapping_mul(0x0102_0408_1020_4080) >> 56
                })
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
        let pivots = both.eliminate(n, true);
        let words = pivots.iter().flat_map(|&(_, i)| &both.row(i)[self.stride..]).copied();
        (pivots.len() == n).then(|| Self { words: words.collect(), ..*self })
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
        let says_0_is_1 =
            |row: &[u64]| bit(row, last) && row[..self.stride].iter().all(|&it| it == 0);
        if (0..self.height).any(|i| says_0_is_1(both.row(i))) {
            return None;
        }
        // The pivots' columns that add up to another column, and that one itself.
        let express = |column: usize| {
            let mut x = vec![false; self.width];
            x.get_mut(column).into_iter().for_each(|own| *own = true);
            pivots.iter().for_each(|&(pivot, i)| x[pivot] = bit(both.row(i), column));
            x
        };
        let free = (0..self.width)
            .filter(|column| pivots.binary_search_by_key(column, |it| it.0).is_err());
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

    /// Brings the first `columns` to echelon form, but with its rows in any order, and reduced if
    /// `clears_above`. Returns each pivot's column and row, sorted.
    fn eliminate(&mut self, columns: usize, clears_above: bool) -> Vec<(usize, usize)> {
        let (mut pivots, mut tables) = (Vec::new(), Vec::new());
        for top in (0..self.height).step_by(GROUP) {
            let (first, bottom) = (pivots.len(), self.height.min(top + GROUP));
            for i in top..bottom {
                let Some(word) = self.row(i).iter().position(|&word| word != 0) else { continue };
                let column = 64 * word + self.row(i)[word].trailing_zeros() as usize;
                if column >= columns {
                    continue;
                }
                let row = self.row(i)[word..].to_vec();
                for k in top..bottom {
                    if k != i && bit(self.row(k), column) {
                        self.row_mut(k)[word..].iter_mut().zip(&row).for_each(|(x, y)| *x ^= y);
                    }
                }
                pivots.push((column, i));
            }
            let group = &pivots[first..];
            if group.is_empty() {
                continue;
            }
            let sources = Vec::from_iter(group.iter().flat_map(|&(_, i)| self.row(i)).copied());
            // Pivots in neighbouring columns are read at once: first column, first pivot and length.
            let mut runs = Vec::<(usize, usize, usize)>::new();
            for (k, &(column, _)) in group.iter().enumerate() {
                match runs.last_mut() {
                    Some((start, _, len)) if *start + *len == column && column % 64 != 0 => {
                        *len += 1
                    }
                    _ => runs.push((column, k, 1)),
                }
            }
            let subset = |i: usize| {
                let part = |&(start, k, len): &(usize, usize, usize)| {
                    (self.row(i)[start / 64] >> (start % 64) & ((1 << len) - 1)) << k
                };
                let is_cleared = i >= bottom || clears_above && i < top;
                if is_cleared { runs.iter().map(part).sum::<u64>() as u32 } else { 0 }
            };
            let subsets = Vec::from_iter((0..self.height).map(subset));
            self.add_subsets(&sources, &subsets, &mut tables);
        }
        pivots.sort_unstable();
        pivots
    }

    /// Adds to each row those of up to `GROUP` rows in `sources` that its subset names.
    fn add_subsets(&mut self, sources: &[u64], subsets: &[u32], tables: &mut Vec<[u64; STRIP]>) {
        let stride = self.stride;
        tables.resize(GROUP / 8 * 256, [0; STRIP]);
        for start in (0..stride).step_by(STRIP) {
            let strip = start..stride.min(start + STRIP);
            if sources.chunks(stride).all(|row| row[strip.clone()].iter().all(|&word| word == 0)) {
                continue;
            }
            accelerated(
                #[inline(always)]
                || {
                    for (k, row) in sources.chunks(stride).enumerate() {
                        let (known, next) = tables[k / 8 * 256..].split_at_mut(1 << (k % 8));
                        let mut words = [0; STRIP];
                        words[..strip.len()].copy_from_slice(&row[strip.clone()]);
                        next.iter_mut()
                            .zip(&*known)
                            .for_each(|(next, known)| *next = plus(*known, &words));
                    }
                    for (row, &subset) in self.words.chunks_exact_mut(stride).zip(subsets) {
                        if subset == 0 {
                            continue;
                        }
                        let part = |t: usize| &tables[256 * t + (subset >> (8 * t)) as usize % 256];
                        let sum = plus(plus(plus(*part(0), part(1)), part(2)), part(3));
                        match <&mut [u64; STRIP]>::try_from(&mut row[strip.clone()]) {
                            Ok(words) => *words = plus(*words, &sum),
                            Err(_) => row[start..].iter_mut().zip(sum).for_each(|(x, y)| *x ^= y),
                        }
                    }
                },
            );
        }
    }
}

fn bit(row: &[u64], column: usize) -> bool {
    (row[column / 64] >> (column % 64)) & 1 == 1
}

#[inline(always)]
fn plus(mut a: [u64; STRIP], b: &[u64; STRIP]) -> [u64; STRIP] {
    a.iter_mut().zip(b).for_each(|(x, y)| *x ^= y);
    a
}

impl Mul for &BitMatrix {
    type Output = BitMatrix;

    #[track_caller]
    fn mul(self, other: Self) -> BitMatrix {
        assert_eq!(self.width, other.height, "the matrices' shapes do not fit");
        let (mut product, mut tables) = (BitMatrix::zero(self.height, other.width), Vec::new());
        for (k, sources) in other.words.chunks(GROUP * other.stride.max(1)).enumerate() {
            let subset = |i: usize| (self.row(i)[k * GROUP / 64] >> (k * GROUP % 64)) as u32;
            product.add_subsets(
                sources,
                &Vec::from_iter((0..self.height).map(subset)),
                &mut tables,
            );
        }
        product
    }
}

impl Writable for BitMatrix {
    fn write(&self, out: &mut Output) {
        let mut digits = vec![0; 64 * self.stride];
        for i in 0..self.height {
            let bytes = self.row(i).iter().flat_map(|word| word.to_le_bytes());
            for (eight, byte) in digits.chunks_exact_mut(8).zip(bytes) {
                // Byte j keeps bit j, which a sum then carries to its top.
                let kept = (u64::from(byte) * LOWEST_BITS) & 0x8040_2010_0804_0201;
                let bits = (kept + 0x7f * LOWEST_BITS) >> 7 & LOWEST_BITS;
                eight.copy_from_slice(&(bits | (0x30 * LOWEST_BITS)).to_le_bytes());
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
