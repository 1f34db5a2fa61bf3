// Bundled by pasteup from crates/solutions/boj/2193/alt/matrix.rs

// Pinary numbers, by a matrix power.
//
// Entry (a, b) of the matrix says whether digit b may follow digit a. Its power N - 1 counts the
// ways to go on for N - 1 digits, and a pinary number starts from 1. O(log N).

use algo::io::Input;
use algo::matrix::Matrix;

fn main() {
    let n: u64 = Input::stdin().read();
    let ways = Matrix::from_rows([[1u64, 1], [1, 0]]).pow(n - 1);
    println!("{}", ways[(1, 0)] + ways[(1, 1)]);
}

#[allow(warnings)]
pub mod algo {
pub mod algebra { // Monoids.
mod number { // What generic code needs of a number.
use std::ops::{Add, AddAssign, Mul, MulAssign, Sub, SubAssign};

pub trait Zero {
    fn zero() -> Self;
}

pub trait One {
    fn one() -> Self;
}

pub trait Ring:
    Copy
    + PartialEq
    + Zero
    + One
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + AddAssign
    + SubAssign
    + MulAssign
{
}

macro_rules! unsigned_zero {
    ($($T:ty)*) => {$(
        impl Zero for $T {
            #[inline]
            fn zero() -> Self {
                0
            }
        }
    )*};
}
unsigned_zero!(u64);

macro_rules! one {
    ($($T:ty)*) => {$(
        impl One for $T {
            #[inline]
            fn one() -> Self {
                1 as $T
            }
        }
    )*};
}
one!(u64);

macro_rules! ring {
    ($($T:ty)*) => {$(
        impl Ring for $T {
        }
    )*};
}
ring!(u64);
}
mod semiring { // Numbers that add and multiply but need not subtract.
use super::{One, Zero};
use std::ops::{Add, Mul};

pub trait Semiring: Copy + Zero + One + Add<Output = Self> + Mul<Output = Self> {}

impl<T: Copy + Zero + One + Add<Output = T> + Mul<Output = T>> Semiring for T {}
}

pub use number::{One, Ring, Zero};
pub use semiring::Semiring;
}

pub mod grid { // Rectangular grids: rotation, neighbours and the four directions.
mod grid { // A rectangle of cells in one flat array.
use std::ops::Index;

pub type Position = (usize, usize);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    height: usize,
    width: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(height: usize, width: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self { height, width, cells: vec![value; height * width] }
    }

    pub fn from_fn(height: usize, width: usize, mut cell: impl FnMut(usize, usize) -> T) -> Self {
        let mut cells = Vec::with_capacity(height * width);
        for row in 0..height {
            cells.extend((0..width).map(|column| cell(row, column)));
        }
        Self { height, width, cells }
    }

    #[track_caller]
    pub fn from_rows(rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>) -> Self {
        let (mut height, mut width, mut cells) = (0, 0, Vec::new());
        for row in rows {
            cells.extend(row);
            if height == 0 {
                width = cells.len();
            }
            height += 1;
            assert!(cells.len() == height * width, "the rows of a grid differ in length");
        }
        Self { height, width, cells }
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn width(&self) -> usize {
        self.width
    }

    #[track_caller]
    pub fn row(&self, row: usize) -> &[T] {
        assert!(row < self.height, "row {row} is outside the grid");
        &self.cells[row * self.width..][..self.width]
    }

    #[track_caller]
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        assert!(row < self.height, "row {row} is outside the grid");
        &mut self.cells[row * self.width..][..self.width]
    }

    #[track_caller]
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator {
        (0..self.height).map(|row| self.row(row))
    }

    #[track_caller]
    fn flat_index(&self, (row, column): Position) -> usize {
        assert!(row < self.height && column < self.width, "({row}, {column}) is outside the grid");
        row * self.width + column
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, position: Position) -> &T {
        &self.cells[self.flat_index(position)]
    }
}
}

pub use grid::Grid;
}

pub mod io { // Fast typed input and buffered output.
mod digits { // Decimal text and integers.
pub(super) const LOOKAHEAD: usize = 41;

pub(super) type Parser = fn(&[u8]) -> Option<(i128, usize)>;

const ZEROS: u64 = 0x3030_3030_3030_3030;

const POWERS_OF_TEN: [u64; 9] =
    [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

#[inline(always)]
fn parse_eight(text: &[u8]) -> (u64, usize) {
    // Now a digit's byte is 0 to 9. Any other has a high bit set, or gets one when 6 is added.
    let bytes = u64::from_le_bytes(text[..8].try_into().unwrap()) ^ ZEROS;
    let non_digits = (bytes | bytes.wrapping_add(0x0606_0606_0606_0606)) & 0xf0f0_f0f0_f0f0_f0f0;
    let count = non_digits.trailing_zeros() / 8;
    // Shift out what follows the digits, then join neighbouring groups of them.
    let singles = bytes.checked_shl(64 - 8 * count).unwrap_or(0);
    let pairs = (singles * 10 + (singles >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32, count as usize)
}

#[inline(always)]
pub(super) fn parse_u64(text: &[u8]) -> Option<(i128, usize)> {
    let mut value = 0u64;
    for start in [0, 8, 16] {
        let (group, count) = parse_eight(&text[start..]);
        value = value.checked_mul(POWERS_OF_TEN[count])?.checked_add(group)?;
        if count < 8 {
            let len = start + count;
            return (len > 0 && text[len] <= b' ').then_some((value as i128, len));
        }
    }
    None
}
}
mod input { // Words, numbers and lines from a stream.
use super::digits::{LOOKAHEAD, Parser};
use std::io::{ErrorKind, Read};
use std::str::{FromStr, from_utf8};

const BLOCK: usize = 1 << 16;

pub struct Input<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    cursor: usize,
}

impl<'a> Input<'a> {
    pub fn stdin() -> Self {
        Self::new(std::io::stdin())
    }

    pub fn new(source: impl Read + 'a) -> Self {
        Self { source: Box::new(source), buffer: vec![b'\n'], cursor: 0 }
    }

    #[inline(always)]
    #[track_caller]
    pub fn read<T: Readable>(&mut self) -> T {
        T::read(self)
    }

    fn scan(&mut self, mut offset: usize, stop: impl Fn(u8) -> bool) -> usize {
        loop {
            let unseen = &self.buffer[self.cursor + offset..];
            if let Some(found) = unseen.iter().position(|&byte| stop(byte)) {
                return offset + found;
            }
            offset += unseen.len();
            if !self.refill() {
                return offset;
            }
        }
    }

    fn refill(&mut self) -> bool {
        self.buffer.drain(..self.cursor);
        self.cursor = 0;
        let kept = self.buffer.len();
        self.buffer.resize(kept + BLOCK, 0);
        let added = loop {
            match self.source.read(&mut self.buffer[kept..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result.expect("cannot read"),
            }
        };
        self.buffer.truncate(kept + added);
        added > 0
    }

    fn next_word(&mut self) -> &[u8] {
        let start = self.scan(0, |byte| byte > b' ');
        let end = self.scan(start, |byte| byte <= b' ');
        let word = self.cursor + start..self.cursor + end;
        self.cursor = word.end;
        &self.buffer[word]
    }

    #[cold]
    #[track_caller]
    pub(super) fn parse<T: FromStr>(&mut self, name: &str) -> T {
        let word = from_utf8(self.next_word()).expect("expected UTF-8");
        assert!(!word.is_empty(), "expected {name}, found the end of input");
        match word.parse() {
            Ok(value) => value,
            Err(_) => panic!("expected {name}, found {word}"),
        }
    }

    #[inline(always)]
    #[track_caller]
    pub(super) fn integer<T: TryFrom<i128> + FromStr>(&mut self, name: &str, digits: Parser) -> T {
        match self.buffered_integer(digits) {
            Some(value) => value,
            None => self.parse(name),
        }
    }

    #[inline(always)]
    fn buffered_integer<T: TryFrom<i128>>(&mut self, digits: Parser) -> Option<T> {
        let text = self.buffer[self.cursor..].get(1..=LOOKAHEAD)?;
        let is_signed = T::try_from(-1).is_ok();
        let sign_len = usize::from(is_signed && text[0] == b'-');
        let (magnitude, len) = digits(&text[sign_len..])?;
        // A product, since a branch on the sign cannot be predicted.
        let value = T::try_from(magnitude * (1 - 2 * sign_len as i128)).ok()?;
        self.cursor += 1 + sign_len + len;
        Some(value)
    }
}

pub trait Readable {
    #[track_caller]
    fn read(input: &mut Input) -> Self;
}
}
mod readable { // How values are read.
use super::{Input, Readable, digits};

macro_rules! read_integers {
    ($parser:ident: $($Integer:ty)*) => {$(
        impl Readable for $Integer {
            #[inline(always)]
            fn read(input: &mut Input) -> Self {
                input.integer(stringify!($Integer), digits::$parser)
            }
        }
    )*};
}
read_integers!(parse_u64: u64);
}

pub use input::{Input, Readable};
}

pub mod matrix { // Matrices: products, powers and Gaussian elimination.
mod entry { // The numbers that a matrix can hold.
use super::Matrix;
use crate::algo::algebra::{Ring, Semiring};

pub trait Entry: Ring {
    fn matrix_product(a: &Matrix<Self>, b: &Matrix<Self>) -> Matrix<Self> {
        row_by_row(a, b)
    }
}

pub trait SemiringEntry: Semiring {
    fn semiring_product(a: &Matrix<Self>, b: &Matrix<Self>) -> Matrix<Self> {
        row_by_row(a, b)
    }
}

impl<T: Entry> SemiringEntry for T {
    fn semiring_product(a: &Matrix<T>, b: &Matrix<T>) -> Matrix<T> {
        T::matrix_product(a, b)
    }
}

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
entries!(u64);
}
mod matrix { // The matrix type, with its sums, products and powers.
use super::SemiringEntry;
use crate::algo::grid::Grid;
use std::ops::{Deref, DerefMut, Mul};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Matrix<T>(Grid<T>);

impl<T: SemiringEntry> Matrix<T> {
    pub fn zero(height: usize, width: usize) -> Self {
        Self(Grid::filled(height, width, T::zero()))
    }

    pub fn identity(size: usize) -> Self {
        Self::from_fn(size, size, |row, column| if row == column { T::one() } else { T::zero() })
    }

    pub fn from_fn(height: usize, width: usize, entry: impl FnMut(usize, usize) -> T) -> Self {
        Self(Grid::from_fn(height, width, entry))
    }

    #[track_caller]
    pub fn from_rows(rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>) -> Self {
        Self(Grid::from_rows(rows))
    }

    #[track_caller]
    pub fn apply_to_row(&self, row: &[T]) -> Vec<T> {
        assert_eq!(row.len(), self.height(), "the vector does not fit the matrix");
        let mut sums = vec![T::zero(); self.width()];
        for (&factor, entries) in row.iter().zip(self.rows()) {
            sums.iter_mut().zip(entries).for_each(|(sum, &entry)| *sum = *sum + factor * entry);
        }
        sums
    }

    #[track_caller]
    pub fn pow(&self, exponent: u64) -> Self {
        self.times_power(Self::identity(self.height()), exponent)
    }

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
    pub(super) fn side(&self) -> usize {
        assert_eq!(self.height(), self.width(), "the matrix is not square");
        self.height()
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

impl<T: SemiringEntry> Mul for &Matrix<T> {
    type Output = Matrix<T>;

    #[track_caller]
    fn mul(self, other: Self) -> Matrix<T> {
        assert_eq!(self.width(), other.height(), "the matrices' shapes do not fit");
        T::semiring_product(self, other)
    }
}
}

pub use entry::SemiringEntry;
pub use matrix::Matrix;
}
}
