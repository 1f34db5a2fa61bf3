// Bundled by pasteup from crates/solutions/boj/11444/main.rs

// Fibonacci 6: F(n) modulo 10^9 + 7, for n up to 10^18.
//
// The matrix [[1, 1], [1, 0]] takes (F(k+1), F(k)) one step on, so its power n has F(n) off the
// diagonal. Repeated squaring takes O(log n).

use algo::io::Input;
use algo::matrix::Matrix;
use algo::modint::Mod1000000007 as Mint;

fn main() {
    let step = Matrix::from_rows([[1, 1].map(Mint::new), [1, 0].map(Mint::new)]);
    println!("{}", step.pow(Input::stdin().read())[(0, 1)]);
}

#[allow(warnings)]
pub mod algo {
pub use crate::algo::deps::algo_io as io;
pub use crate::algo::deps::algo_matrix as matrix;
pub use crate::algo::deps::algo_modint as modint;

pub(crate) mod deps {
pub mod algo_algebra {
mod number {
use std::num::Wrapping;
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
    fn from_count(count: usize) -> Self;
}

macro_rules! zero {
    ($($T:ty)*) => {$(
        impl Zero for $T {
            #[inline]
            fn zero() -> Self {
                0 as $T
            }
        }
    )*};
}
zero!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64);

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
one!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64);

macro_rules! ring {
    ($($T:ty)*) => {$(
        impl Ring for $T {
            #[inline]
            fn from_count(count: usize) -> Self {
                count as $T
            }
        }
    )*};
}
ring!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64);

impl<T: Zero> Zero for Wrapping<T> {
    fn zero() -> Self {
        Wrapping(T::zero())
    }
}

impl<T: One> One for Wrapping<T> {
    fn one() -> Self {
        Wrapping(T::one())
    }
}

impl<T: Ring> Ring for Wrapping<T>
where
    Self: Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>,
    Self: AddAssign + SubAssign + MulAssign,
{
    fn from_count(count: usize) -> Self {
        Wrapping(T::from_count(count))
    }
}
}

pub use number::{One, Ring, Zero};
}

pub mod algo_grid {
mod grid {
use std::ops::{Index, IndexMut};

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

    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn row(&self, row: usize) -> &[T] {
        assert!(row < self.height, "row {row} is outside the grid");
        &self.cells[row * self.width..][..self.width]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        assert!(row < self.height, "row {row} is outside the grid");
        &mut self.cells[row * self.width..][..self.width]
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator {
        (0..self.height).map(|row| self.row(row))
    }

    fn flat_index(&self, (row, column): Position) -> usize {
        assert!(row < self.height && column < self.width, "({row}, {column}) is outside the grid");
        row * self.width + column
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    fn index(&self, position: Position) -> &T {
        &self.cells[self.flat_index(position)]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    fn index_mut(&mut self, position: Position) -> &mut T {
        let index = self.flat_index(position);
        &mut self.cells[index]
    }
}
}

pub use grid::Grid;
}

pub mod algo_io {
mod input {
use std::io::{ErrorKind, Read};
use std::str::{FromStr, from_utf8};

const BYTES: u64 = u64::MAX / 255;
const TENS: [u64; 9] = [1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000];

pub struct Input<'a> {
    source: Box<dyn Read + 'a>,
    text: Vec<u8>,
    at: usize,
}

impl<'a> Input<'a> {
    pub fn stdin() -> Self {
        Self::new(std::io::stdin())
    }

    pub fn new(source: impl Read + 'a) -> Self {
        Self { source: Box::new(source), text: vec![b'\n'], at: 0 }
    }

    #[inline(always)]
    pub fn read<T: Readable>(&mut self) -> T {
        T::read(self)
    }

    fn find(&mut self, mut i: usize, stop: impl Fn(u8) -> bool) -> usize {
        loop {
            if self.at + i == self.text.len() {
                self.text.drain(..self.at);
                self.text.resize(i + 65536, 0);
                let added = loop {
                    match self.source.read(&mut self.text[i..]) {
                        Err(e) if e.kind() == ErrorKind::Interrupted => {}
                        result => break result.unwrap(),
                    }
                };
                self.text.truncate(i + added);
                self.at = 0;
            }
            match self.text.get(self.at + i) {
                Some(&byte) if !stop(byte) => i += 1,
                _ => return i,
            }
        }
    }

    fn token(&mut self) -> &[u8] {
        let start = self.find(0, |byte| byte > b' ');
        let end = self.find(start, |byte| byte <= b' ');
        self.at += end;
        &self.text[self.at + start - end..self.at]
    }

    #[cold]
    fn parse<T: FromStr>(&mut self, name: &str) -> T {
        let word = from_utf8(self.token()).expect("expected UTF-8");
        assert!(!word.is_empty(), "expected {name}, found the end of input");
        word.parse().unwrap_or_else(|_| panic!("expected {name}, found {word}"))
    }

    #[inline(always)]
    fn integer<T: TryFrom<i128> + FromStr>(&mut self, name: &str) -> T {
        let Some(text) = self.text[self.at..].get(1..32) else { return self.parse(name) };
        let sign = (T::try_from(-1).is_ok() && text[0] == b'-') as usize;
        let mut n = 0;
        for i in [sign, sign + 8, sign + 16] {
            let x = u64::from_le_bytes(text[i..i + 8].try_into().unwrap()) ^ (0x30 * BYTES);
            let stops = (x | x.wrapping_add(6 * BYTES)) & (0xf0 * BYTES);
            let len = stops.trailing_zeros() / 8;
            // Join the digits in twos, fours, then eights.
            let x = x.checked_shl(64 - 8 * len).unwrap_or(0);
            let x = (x * 10 + (x >> 8)) & 0xff00ff00ff00ff;
            let x = (x * 100 + (x >> 16)) & 0xffff0000ffff;
            n = TENS[len as usize]
                .wrapping_mul(n)
                .wrapping_add(x.wrapping_mul(10000 << 32 | 1) >> 32);
            if stops != 0 {
                let end = i + len as usize;
                let whole = sign < end && end < 20 && text[end] <= b' ';
                let n = T::try_from(n as i128 * (1 - 2 * sign as i128));
                let (true, Ok(n)) = (whole, n) else { break };
                self.at += end + 1;
                return n;
            }
        }
        self.parse(name)
    }
}

pub trait Readable {
    fn read(input: &mut Input) -> Self;
}

macro_rules! words {
    ($($T:ty)*, $read:expr) => {$(
        impl Readable for $T {
            #[inline(always)]
            fn read(input: &mut Input) -> Self {
                $read(input, stringify!($T))
            }
        }
    )*};
}
words!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize, Input::integer);
words!(f32 f64 char String, Input::parse);

macro_rules! tuples {
    ($($($T:ident)+),*) => {$(
        impl<$($T: Readable),+> Readable for ($($T),+) {
            #[inline(always)]
            fn read(input: &mut Input) -> Self {
                ($($T::read(input)),+)
            }
        }
    )*};
}
tuples!(A B, A B C, A B C D, A B C D E, A B C D E F);
}

pub use input::{Input, Readable};
}

pub mod algo_matrix {
mod entry {
use crate::algo::deps::algo_matrix::Matrix;
use crate::algo::deps::algo_algebra::Ring;
use std::num::Wrapping;

pub trait Entry: Ring {
    fn matrix_product(a: &Matrix<Self>, b: &Matrix<Self>) -> Matrix<Self> {
        let mut product = Matrix::zero(a.height(), b.width());
        for (i, row) in a.rows().enumerate() {
            product.row_mut(i).copy_from_slice(&b.apply_to_row(row));
        }
        product
    }
}

macro_rules! entries {
    ($($T:ty)*) => { $(impl Entry for $T {})* };
}
entries!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64);

impl<T> Entry for Wrapping<T> where Self: Ring {}
}
mod matrix {
use crate::algo::deps::algo_matrix::Entry;
use crate::algo::deps::algo_grid::Grid;
use std::ops::{Add, Deref, DerefMut, Mul, Sub};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Matrix<T>(Grid<T>);

impl<T: Entry> Matrix<T> {
    pub fn zero(height: usize, width: usize) -> Self {
        Self(Grid::filled(height, width, T::zero()))
    }

    pub fn identity(size: usize) -> Self {
        Self::from_fn(size, size, |row, column| T::from_count((row == column).into()))
    }

    pub fn from_fn(height: usize, width: usize, entry: impl FnMut(usize, usize) -> T) -> Self {
        Self(Grid::from_fn(height, width, entry))
    }

    pub fn from_rows(rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>) -> Self {
        Self(Grid::from_rows(rows))
    }

    pub fn apply_to_row(&self, row: &[T]) -> Vec<T> {
        assert_eq!(row.len(), self.height(), "the vector does not fit the matrix");
        let mut sums = vec![T::zero(); self.width()];
        for (&factor, entries) in row.iter().zip(self.rows()) {
            sums.iter_mut().zip(entries).for_each(|(sum, &entry)| *sum += factor * entry);
        }
        sums
    }

    pub fn pow(&self, exponent: u64) -> Self {
        self.times_power(Self::identity(self.height()), exponent)
    }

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

    pub(super) fn side(&self) -> usize {
        assert_eq!(self.height(), self.width(), "the matrix is not square");
        self.height()
    }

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

    fn add(self, other: Self) -> Matrix<T> {
        self.entry_by_entry(other, T::add)
    }
}

impl<T: Entry> Sub for &Matrix<T> {
    type Output = Matrix<T>;

    fn sub(self, other: Self) -> Matrix<T> {
        self.entry_by_entry(other, T::sub)
    }
}

impl<T: Entry> Mul for &Matrix<T> {
    type Output = Matrix<T>;

    fn mul(self, other: Self) -> Matrix<T> {
        assert_eq!(self.width(), other.height(), "the matrices' shapes do not fit");
        T::matrix_product(self, other)
    }
}
}
mod modular_product {
use crate::algo::deps::algo_matrix::{Entry, Matrix};
use crate::algo::deps::algo_modint::{Modular, Modulus};

const HEIGHT: usize = 4;
const WIDTH: usize = 8;
type Tile = [[u64; WIDTH]; HEIGHT];

impl<M: Modulus> Entry for Modular<M> {
    fn matrix_product(a: &Matrix<Self>, b: &Matrix<Self>) -> Matrix<Self> {
        let (folding, depth) = (Folding::new(M::get()), a.width());
        if depth <= folding.terms && a.height() * b.width() <= 2 * HEIGHT * WIDTH {
            return small_product(a, b);
        }
        let mut product = Matrix::zero(a.height(), b.width());
        // Strips of a's rows and of b's columns, laid out in the order in which a tile reads them.
        let mut left = vec![[0; HEIGHT]; (a.height() + HEIGHT - 1) / HEIGHT * depth];
        for (i, row) in a.rows().enumerate() {
            for (packed, entry) in left[i / HEIGHT * depth..].iter_mut().zip(row) {
                packed[i % HEIGHT] = entry.value();
            }
        }
        let mut right = vec![[0; WIDTH]; depth];
        for column in (0..b.width()).step_by(WIDTH) {
            for (packed, row) in right.iter_mut().zip(b.rows()) {
                packed.iter_mut().zip(&row[column..]).for_each(|(to, from)| *to = from.value());
            }
            for top in (0..a.height()).step_by(HEIGHT) {
                let tile = folding.fastest_tile(&left[top / HEIGHT * depth..][..depth], &right);
                for (i, sums) in (top..a.height()).zip(&tile) {
                    let entries = product.row_mut(i)[column..].iter_mut();
                    entries.zip(sums).for_each(|(entry, &sum)| *entry = sum.into());
                }
            }
        }
        product
    }
}

fn small_product<M: Modulus>(a: &Matrix<Modular<M>>, b: &Matrix<Modular<M>>) -> Matrix<Modular<M>> {
    let (right, width) = (b.cells(), b.width());
    Matrix::from_fn(a.height(), width, |i, j| {
        let term = |(k, x): (usize, &Modular<M>)| {
            u64::from(x.value()) * u64::from(right[k * width + j].value())
        };
        a.row(i).iter().enumerate().map(term).sum::<u64>().into()
    })
}

#[derive(Clone, Copy)]
struct Folding {
    carry: u32,
    terms: usize,
}

impl Folding {
    #[inline]
    fn new(modulus: u32) -> Self {
        let carry = modulus.wrapping_neg() % modulus;
        let room = u64::MAX - u64::from(u32::MAX) * (u64::from(carry) + 1);
        let terms = room / u64::from(modulus - 1).pow(2).max(1);
        Self { carry, terms: terms.min(1 << 30) as usize }
    }

    fn fastest_tile(self, left: &[[u32; HEIGHT]], right: &[[u32; WIDTH]]) -> Tile {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2, as was just checked.
            return unsafe { self.avx2_tile(left, right) };
        }
        self.tile(left, right)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    unsafe fn avx2_tile(self, left: &[[u32; HEIGHT]], right: &[[u32; WIDTH]]) -> Tile {
        use std::arch::x86_64::*;
        // SAFETY: each load reads four of the eight numbers in `ys`, and any bits are a `Tile`.
        unsafe {
            let (zero, carry) = (_mm256_setzero_si256(), _mm256_set1_epi32(self.carry as i32));
            let widened = |ys: &[u32]| _mm256_cvtepu32_epi64(_mm_loadu_si128(ys.as_ptr().cast()));
            let fold = |sums| {
                let high = _mm256_mul_epu32(_mm256_srli_epi64::<32>(sums), carry);
                _mm256_add_epi64(_mm256_blend_epi32::<0xaa>(sums, zero), high)
            };
            let mut tile = [[zero; 2]; HEIGHT];
            for (left, right) in left.chunks(self.terms).zip(right.chunks(self.terms)) {
                for [first, second] in &mut tile {
                    (*first, *second) = (fold(*first), fold(*second));
                }
                for (xs, ys) in left.iter().zip(right) {
                    let ys = (widened(&ys[..4]), widened(&ys[4..]));
                    for i in 0..HEIGHT {
                        let x = _mm256_set1_epi32(xs[i] as i32);
                        tile[i][0] = _mm256_add_epi64(tile[i][0], _mm256_mul_epu32(x, ys.0));
                        tile[i][1] = _mm256_add_epi64(tile[i][1], _mm256_mul_epu32(x, ys.1));
                    }
                }
            }
            std::mem::transmute::<[[__m256i; 2]; HEIGHT], Tile>(tile)
        }
    }

    fn tile(self, left: &[[u32; HEIGHT]], right: &[[u32; WIDTH]]) -> Tile {
        let mut tile: Tile = [[0; WIDTH]; HEIGHT];
        for (left, right) in left.chunks(self.terms).zip(right.chunks(self.terms)) {
            for sums in &mut tile {
                for sum in sums {
                    *sum = (*sum & 0xffff_ffff) + (*sum >> 32) * u64::from(self.carry);
                }
            }
            for (xs, ys) in left.iter().zip(right) {
                for (sums, &x) in tile.iter_mut().zip(xs) {
                    for (sum, &y) in sums.iter_mut().zip(ys) {
                        *sum += u64::from(x) * u64::from(y);
                    }
                }
            }
        }
        tile
    }
}
}

pub use entry::Entry;
pub use matrix::Matrix;
}

pub mod algo_modint {
mod modular {
use crate::algo::deps::algo_modint::{Fixed, Modulus};
use crate::algo::deps::algo_algebra::{One, Ring, Zero};
use crate::algo::deps::algo_io::{Input, Readable};
use std::{fmt, marker::PhantomData, num::ParseIntError, str::FromStr};

pub type ModInt<const M: u32> = Modular<Fixed<M>>;

pub type Mod1000000007 = ModInt<1_000_000_007>;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Modular<M>(u32, PhantomData<M>);

impl<M: Modulus> Modular<M> {
    #[inline]
    pub fn new(value: impl Into<Self>) -> Self {
        value.into()
    }

    #[inline]
    pub fn from_reduced(value: u32) -> Self {
        debug_assert!(value < M::get());
        Self(value, PhantomData)
    }

    #[inline]
    pub fn value(self) -> u32 {
        self.0
    }

    pub fn pow(mut self, mut exponent: u64) -> Self {
        let mut power = Self::one();
        while exponent > 0 {
            if exponent % 2 == 1 {
                power *= self;
            }
            self *= self;
            exponent /= 2;
        }
        power
    }
}

macro_rules! from_integers {
    ($($Unsigned:ty, $Signed:ty);*) => {$(
        impl<M: Modulus> From<$Unsigned> for Modular<M> {
            #[inline]
            fn from(value: $Unsigned) -> Self {
                let value = value as u128;
                let narrow = if value >> 64 == 0 { value } else { value % u128::from(M::get()) };
                Self::from_reduced(M::reduce(narrow as u64))
            }
        }

        impl<M: Modulus> From<$Signed> for Modular<M> {
            #[inline]
            fn from(value: $Signed) -> Self {
                let magnitude = Self::from(value.unsigned_abs());
                if value < 0 { -magnitude } else { magnitude }
            }
        }
    )*};
}
from_integers!(u8, i8; u16, i16; u32, i32; u64, i64; u128, i128; usize, isize);

impl<M: Modulus> From<&Self> for Modular<M> {
    #[inline]
    fn from(value: &Self) -> Self {
        *value
    }
}

impl<M: Modulus> Zero for Modular<M> {
    #[inline]
    fn zero() -> Self {
        Self::default()
    }
}

impl<M: Modulus> One for Modular<M> {
    #[inline]
    fn one() -> Self {
        Self::from(1u32)
    }
}

impl<M: Modulus> Ring for Modular<M> {
    #[inline]
    fn from_count(count: usize) -> Self {
        if count < M::get() as usize { Self::from_reduced(count as u32) } else { Self::from(count) }
    }
}

impl<M: Modulus> Readable for Modular<M> {
    #[inline(always)]
    fn read(input: &mut Input) -> Self {
        let value: i64 = input.read();
        let reduced = (0..i64::from(M::get())).contains(&value);
        if reduced { Self::from_reduced(value as u32) } else { Self::from(value) }
    }
}

impl<M: Modulus> FromStr for Modular<M> {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse::<i128>().map(Self::from)
    }
}

impl<M> fmt::Display for Modular<M> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0, formatter)
    }
}

impl<M> fmt::Debug for Modular<M> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
}
mod modulus {
pub trait Modulus: Copy + Default + Eq + std::hash::Hash {
    fn get() -> u32;

    #[inline]
    fn reduce(value: u64) -> u32 {
        (value % u64::from(Self::get())) as u32
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fixed<const M: u32>;

impl<const M: u32> Modulus for Fixed<M> {
    #[inline]
    fn get() -> u32 {
        M
    }
}
}
mod operators {
use crate::algo::deps::algo_modint::{Modular, Modulus};
use crate::algo::deps::algo_number::inverse_mod;
use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

#[inline]
fn difference<M: Modulus>(a: u32, b: u32) -> Modular<M> {
    let (wrapped, borrowed) = a.overflowing_sub(b);
    Modular::from_reduced(wrapped.wrapping_add(if borrowed { M::get() } else { 0 }))
}

#[inline]
fn complement<M: Modulus>(a: Modular<M>) -> u32 {
    M::get() - a.value()
}

macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $result:expr) => {
        impl<M: Modulus, T: Into<Self>> $Op<T> for Modular<M> {
            type Output = Self;

            #[inline]
            fn $op(self, other: T) -> Self {
                let ($a, $b): (Self, Self) = (self, other.into());
                $result
            }
        }

        impl<M: Modulus, T: Into<Self>> $Assign<T> for Modular<M> {
            #[inline]
            fn $assign(&mut self, other: T) {
                *self = $Op::$op(*self, other);
            }
        }
    };
}
operator!(Add add, AddAssign add_assign, |a, b| difference(a.value(), complement(b)));
operator!(Sub sub, SubAssign sub_assign, |a, b| difference(a.value(), b.value()));
operator!(Mul mul, MulAssign mul_assign, |a, b| {
    Self::from(u64::from(a.value()) * u64::from(b.value()))
});
operator!(Div div, DivAssign div_assign, |a, b| {
    a.mul(inverse_mod(b.value().into(), M::get().into()).expect("the divisor has no inverse"))
});

impl<M: Modulus> Neg for Modular<M> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        difference(0, self.value())
    }
}

impl<M: Modulus, T: Into<Self>> Sum<T> for Modular<M> {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self::default(), Add::add)
    }
}

impl<M: Modulus, T: Into<Self>> Product<T> for Modular<M> {
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        factors.fold(Self::from(1u32), Mul::mul)
    }
}
}

pub use modular::{Mod1000000007, Modular};
pub use modulus::{Fixed, Modulus};
}

pub mod algo_number {
mod euclid {
pub fn extended_gcd(a: u64, b: u64) -> (u64, i64, i64) {
    let (mut this, mut next) = ((a, 1i64, 0i64), (b, 0, 1));
    while next.0 != 0 {
        // Only the last pair of coefficients can wrap, and it is not returned.
        let quotient = (this.0 / next.0) as i64;
        let step = |this: i64, next: i64| this.wrapping_sub(quotient.wrapping_mul(next));
        (this, next) = (next, (this.0 % next.0, step(this.1, next.1), step(this.2, next.2)));
    }
    this
}

pub fn inverse_mod(value: u64, modulus: u64) -> Option<u64> {
    let (divisor, x, _) = extended_gcd(value % modulus, modulus);
    (divisor == 1).then(|| if x < 0 { modulus - x.unsigned_abs() } else { x as u64 })
}
}

pub use euclid::inverse_mod;
}
}
}
