// Bundled by pasteup from crates/solutions/leetcode/1411/main.rs

// Number of Ways to Paint N × 3 Grid: count its proper colourings in three colours.
//
// Up to renaming the colours, a row is ABA or ABC. So there are two states, and the power n - 1 of
// their 2×2 matrix counts the ways on from the first row. O(log n).

use algo::dp::grid_colourings;
use algo::modint::Mod1000000007;

impl Solution {
    pub fn num_of_ways(n: i32) -> i32 {
        grid_colourings::<Mod1000000007>(n as u64, 3, 3).value() as i32
    }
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
    fn from_count(count: usize) -> Self;
}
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

pub mod dp { // Dynamic programming.
pub use crate::algo::puzzles::grid_colourings;
}

pub mod grid { // Rectangular grids: rotation, neighbours and the four directions.
mod grid { // A rectangle of cells in one flat array.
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

    pub fn len(&self) -> usize {
        self.height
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
}
}

pub use grid::Grid;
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
mod modular_product { // The product of matrices of residues.
use super::{Entry, Matrix};
use crate::algo::modint::{Modular, Modulus};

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
        // SAFETY: each load reads the eight numbers in `ys`, and any bits are numbers.
        unsafe {
            let (zero, carry) = (_mm256_setzero_si256(), _mm256_set1_epi32(self.carry as i32));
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
                    // A product takes the even lanes, so the odd columns are moved there.
                    let even = _mm256_loadu_si256(ys.as_ptr().cast());
                    let ys = (even, _mm256_srli_epi64::<32>(even));
                    for i in 0..HEIGHT {
                        let x = _mm256_set1_epi32(xs[i] as i32);
                        tile[i][0] = _mm256_add_epi64(tile[i][0], _mm256_mul_epu32(x, ys.0));
                        tile[i][1] = _mm256_add_epi64(tile[i][1], _mm256_mul_epu32(x, ys.1));
                    }
                }
            }
            let tile = std::mem::transmute::<[[__m256i; 2]; HEIGHT], [[[u64; 4]; 2]; HEIGHT]>(tile);
            tile.map(|halves| std::array::from_fn(|column| halves[column % 2][column / 2]))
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

pub use entry::{Entry, SemiringEntry};
pub use matrix::Matrix;
}

pub mod modint { // Modular integers, with a fixed or a run-time modulus, prime or not.
mod modular { // The modular integer, and its ways in and out.
use super::{Fixed, Modulus};
use crate::algo::algebra::{One, Ring, Zero};
use std::marker::PhantomData;

pub type ModInt<const M: u32> = Modular<Fixed<M>>;

pub type Mod1000000007 = ModInt<1_000_000_007>;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Modular<M>(u32, PhantomData<M>);

impl<M: Modulus> Modular<M> {
    #[inline]
    #[track_caller]
    pub fn from_reduced(value: u32) -> Self {
        debug_assert!(value < M::get());
        Self(value, PhantomData)
    }

    #[inline]
    pub fn value(self) -> u32 {
        self.0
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
from_integers!(u32, i32; u64, i64; usize, isize);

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
}
mod modulus { // Where a modular integer's type gets its modulus from.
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
mod operators { // Arithmetic on modular integers.
use super::{Modular, Modulus};
use std::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};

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
            #[track_caller]
            fn $op(self, other: T) -> Self {
                let ($a, $b): (Self, Self) = (self, other.into());
                $result
            }
        }

        impl<M: Modulus, T: Into<Self>> $Assign<T> for Modular<M> {
            #[inline]
            #[track_caller]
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

impl<M: Modulus> Neg for Modular<M> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        difference(0, self.value())
    }
}
}

pub use modular::{Mod1000000007, Modular};
pub use modulus::{Fixed, Modulus};
}

pub mod puzzles { // Solvers that each serve one problem.
mod colourings { // Proper colourings of a grid.
use crate::algo::matrix::{Entry, Matrix};

const MAX_PATTERNS: usize = 512;
const MAX_ROWS: usize = 11;

type Pattern = u64;

#[track_caller]
pub fn grid_colourings<T: Entry>(m: u64, n: u64, colours: usize) -> T {
    let (rows, columns) = (m.min(n), m.max(n));
    match (rows, colours) {
        (0, _) => return T::one(),
        (_, 0 | 1) => return T::from_count(if columns == 1 { colours } else { 0 }),
        (_, 2) => return T::from_count(2),
        _ => assert!(rows <= MAX_ROWS as u64, "too many states for {rows} rows"),
    }
    let rows = rows as usize;
    let (mut patterns, mut colourings) = (Vec::new(), Vec::new());
    Column::beside(None, rows, colours).paint(0, T::one(), &mut |pattern, ways| {
        assert!(patterns.len() < MAX_PATTERNS, "too many states for {rows} rows");
        patterns.push(pattern);
        colourings.push(ways);
    });

    // The patterns come sorted. Of two mirror images, the lesser stands for their state.
    let index = |pattern| patterns.partition_point(|&other| other < pattern);
    let (mut state_of, mut leaders, mut first_column) = (Vec::new(), Vec::new(), Vec::new());
    for (i, &pattern) in patterns.iter().enumerate() {
        let twin = index(mirrored(pattern, rows));
        if twin < i {
            state_of.push(state_of[twin]);
            first_column[state_of[twin]] += colourings[i];
        } else {
            state_of.push(leaders.len());
            leaders.push(pattern);
            first_column.push(colourings[i]);
        }
    }

    let mut steps = Matrix::zero(leaders.len(), leaders.len());
    for (from, &leader) in leaders.iter().enumerate() {
        let ways_to = steps.row_mut(from);
        Column::beside(Some(leader), rows, colours).paint(0, T::one(), &mut |pattern, ways| {
            ways_to[state_of[index(pattern)]] += ways;
        });
    }
    let last_column = steps.times_power(Matrix::from_rows([first_column]), columns - 1);
    last_column.cells().iter().copied().fold(T::zero(), T::add)
}

fn cell(pattern: Pattern, rows_below: usize) -> usize {
    (pattern >> (4 * rows_below)) as usize & 15
}

fn mirrored(pattern: Pattern, rows: usize) -> Pattern {
    let mut names = Names::default();
    (0..rows).fold(0, |mirror, rows_below| mirror << 4 | names.of(cell(pattern, rows_below)))
}

#[derive(Clone, Copy, Default)]
struct Names {
    table: u64,
    given: u64,
}

impl Names {
    fn of(&mut self, colour: usize) -> u64 {
        if cell(self.table, colour) == 0 {
            self.given += 1;
            self.table |= self.given << (4 * colour);
        }
        cell(self.table, colour) as u64 - 1
    }
}

#[derive(Clone, Copy)]
struct Column {
    left: Option<Pattern>,
    rows_left: usize,
    colours: usize,
    used: usize,
    above: Option<usize>,
    names: Names,
}

impl Column {
    fn beside(left: Option<Pattern>, rows: usize, colours: usize) -> Self {
        let used = left.and_then(|left| (0..rows).map(|i| cell(left, i) + 1).max()).unwrap_or(0);
        Self { left, rows_left: rows, colours, used, above: None, names: Names::default() }
    }

    fn paint<T: Entry>(&self, pattern: Pattern, ways: T, found: &mut impl FnMut(Pattern, T)) {
        let Some(rows_left) = self.rows_left.checked_sub(1) else { return found(pattern, ways) };
        let beside = self.left.map(|left| cell(left, rows_left));
        for colour in 0..self.colours.min(self.used + 1) {
            if Some(colour) != self.above && Some(colour) != beside {
                let (mut next, mut ways) = (Self { rows_left, above: Some(colour), ..*self }, ways);
                if colour == self.used {
                    ways *= T::from_count(self.colours - self.used);
                    next.used += 1;
                }
                let pattern = pattern << 4 | next.names.of(colour);
                next.paint(pattern, ways, found);
            }
        }
    }
}
}

pub use colourings::grid_colourings;
}
}
