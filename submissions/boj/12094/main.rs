// Bundled by pasteup from crates/solutions/boj/12094/main.rs

// 2048 (Hard): the largest tile after at most ten moves.
//
// The 4^10 sequences are too many to try, so the search of 2048 (Easy) leans on its cuts, each of
// which is always true. With k moves left, the tiles of at least target / 2^k must add up to the
// target. A move that changes nothing is skipped. After a move that merges nothing, so is another
// on the same axis, which could have been made in its place. O(4^10 · N²) at worst.

use algo::game2048::largest_tile;
use algo::grid::Grid;
use algo::io::Input;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let board = Grid::from_fn(n, n, |_, _| input.read());
    println!("{}", largest_tile(&board, 10));
}

#[allow(warnings)]
pub mod algo {
pub use crate::algo::deps::algo_game2048 as game2048;
pub use crate::algo::deps::algo_grid as grid;
pub use crate::algo::deps::algo_io as io;

pub(crate) mod deps {
pub mod algo_game2048 {
#[cfg(target_arch = "x86_64")]
mod avx2 {
use crate::algo::deps::algo_game2048::row::{Cells, MAX_SIDE, Row};
use std::arch::x86_64::*;

#[derive(Clone, Copy)]
pub(super) struct Avx2(__m256i);

impl Avx2 {
    pub fn detect() -> Option<Self> {
        // SAFETY: any 32 bytes are a vector.
        let empty = unsafe { std::mem::transmute::<Cells, __m256i>([0; MAX_SIDE]) };
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt"))
            .then_some(Self(empty))
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        // SAFETY: the rows prove that the processor has AVX2.
        unsafe {
            [
                Self(_mm256_unpacklo_epi8(self.0, other.0)),
                Self(_mm256_unpackhi_epi8(self.0, other.0)),
            ]
        }
    }

    #[inline(always)]
    fn shuffle_twice(from: &[Self], to: &mut [Self]) {
        for i in 0..4 {
            let [a, b] = from[i].interleave(from[i + 8]);
            let [c, d] = from[i + 4].interleave(from[i + 12]);
            [to[4 * i], to[4 * i + 1]] = a.interleave(c);
            [to[4 * i + 2], to[4 * i + 3]] = b.interleave(d);
        }
    }
}

// SAFETY, for each block below: a row proves that the processor has AVX2, and any 32 bytes are both
// a vector and cells.
impl Row for Avx2 {
    #[inline(always)]
    fn with(self, cells: Cells) -> Self {
        Self(unsafe { std::mem::transmute::<Cells, __m256i>(cells) })
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(unsafe { _mm256_cmpeq_epi8(self.0, other.0) })
    }

    #[inline(always)]
    fn choose(self, picked: Self, other: Self) -> Self {
        Self(unsafe { _mm256_blendv_epi8(other.0, picked.0, self.0) })
    }

    #[inline(always)]
    fn clear(self, other: Self) -> Self {
        Self(unsafe { _mm256_andnot_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn increment(self, other: Self) -> Self {
        Self(unsafe { _mm256_sub_epi8(other.0, self.0) })
    }

    #[inline(always)]
    fn bits(self) -> u32 {
        unsafe { _mm256_movemask_epi8(self.0) as u32 }
    }

    #[inline(always)]
    fn transpose(from: &[Self; MAX_SIDE], to: &mut [Self; MAX_SIDE]) {
        // Each 16 by 16 quarter is put in its place, and then transposed by four shuffles.
        for i in 0..16 {
            to[i].0 = unsafe { _mm256_permute2x128_si256::<0x20>(from[i].0, from[i + 16].0) };
            to[i + 16].0 = unsafe { _mm256_permute2x128_si256::<0x31>(from[i].0, from[i + 16].0) };
        }
        let mut between = [from[0]; 16];
        for half in to.chunks_exact_mut(16) {
            Self::shuffle_twice(half, &mut between);
            Self::shuffle_twice(&between, half);
        }
    }

    #[inline(always)]
    fn run(self, work: impl FnOnce() -> bool) -> bool {
        #[target_feature(enable = "avx2,popcnt")]
        unsafe fn compiled(work: impl FnOnce() -> bool) -> bool {
            work()
        }
        unsafe { compiled(work) }
    }
}
}
mod board {
use crate::algo::deps::algo_game2048::row::{MAX_SIDE, Row};

#[derive(Clone)]
pub(super) struct Board<R> {
    pub rows: [R; MAX_SIDE],
    pub height: usize,
    pub width: usize,
}

pub(super) struct Outcome {
    pub merged: bool,
    pub made_target: bool,
}

impl<R: Row> Board<R> {
    #[inline(always)]
    fn full_of(&self, exponent: u8) -> R {
        self.rows[0].with([exponent; MAX_SIDE])
    }

    #[inline(always)]
    pub fn unmerged(&self, exponent: u8) -> u32 {
        let (empty, wanted) = (self.full_of(0), self.full_of(exponent));
        // The columns in which such a tile waits for a partner.
        let (mut waiting, mut count) = (0, 0);
        for row in &self.rows[..self.height] {
            let here = row.equals(wanted).bits();
            count = count + here.count_ones() - 2 * (here & waiting).count_ones();
            waiting = (waiting & row.equals(empty).bits()) | (here & !waiting);
        }
        count
    }

    #[inline(always)]
    pub fn has_gaps(&self) -> bool {
        let (mut gaps, mut loose) = (0, 0);
        for row in &self.rows[..self.height] {
            let empty = row.equals(self.full_of(0)).bits();
            loose |= gaps & !empty;
            gaps = empty;
        }
        loose != 0
    }

    #[inline(always)]
    pub fn transpose_into(&self, turned: &mut Self) {
        R::transpose(&self.rows, &mut turned.rows);
        (turned.height, turned.width) = (self.width, self.height);
    }

    #[inline(always)]
    pub fn merge_into(&self, next: &mut Self, upwards: bool, target: u8) -> Outcome {
        let (empty, target) = (self.full_of(0), self.full_of(target));
        (next.rows, next.height, next.width) = ([empty; MAX_SIDE], self.height, self.width);
        // Each column's last tile is held back until the next one shows whether it merges.
        let (mut held, mut merged, mut made) = (empty, 0, 0);
        for i in 0..self.height {
            let row = self.rows[if upwards { i } else { self.height - 1 - i }];
            let gaps = row.equals(empty);
            let merges = gaps.clear(row.equals(held));
            let released = merges.increment(gaps.clear(held));
            held = gaps.choose(held, merges.clear(row));
            next.rows[i.saturating_sub(1)] = released;
            merged |= merges.bits();
            made |= released.equals(target).bits();
        }
        next.rows[self.height - 1] = held;
        Outcome { merged: merged != 0, made_target: made != 0 }
    }

    #[inline(always)]
    pub fn pack(&mut self) {
        let empty = self.full_of(0);
        // From the bottom up; the rows below `i` are packed already.
        for i in (0..self.height).rev() {
            let (gaps, mut below) = (self.rows[i].equals(empty), empty);
            for row in self.rows[i..self.height].iter_mut().rev() {
                (*row, below) = (gaps.choose(below, *row), *row);
            }
        }
        while self.rows[self.height - 1].equals(empty).bits() == u32::MAX {
            self.height -= 1;
        }
    }
}
}
mod row {
pub(super) const MAX_SIDE: usize = 32;

pub(super) type Cells = [u8; MAX_SIDE];

pub(super) trait Row: Copy {
    fn with(self, cells: Cells) -> Self;

    fn equals(self, other: Self) -> Self;

    fn choose(self, picked: Self, other: Self) -> Self;

    fn clear(self, other: Self) -> Self;

    fn increment(self, other: Self) -> Self;

    fn bits(self) -> u32;

    fn transpose(from: &[Self; MAX_SIDE], to: &mut [Self; MAX_SIDE]);

    fn run(self, work: impl FnOnce() -> bool) -> bool;
}

impl Row for Cells {
    fn with(self, cells: Cells) -> Self {
        cells
    }

    fn equals(self, other: Self) -> Self {
        std::array::from_fn(|i| if self[i] == other[i] { 255 } else { 0 })
    }

    fn choose(self, picked: Self, other: Self) -> Self {
        std::array::from_fn(|i| (self[i] & picked[i]) | (!self[i] & other[i]))
    }

    fn clear(self, other: Self) -> Self {
        std::array::from_fn(|i| !self[i] & other[i])
    }

    fn increment(self, other: Self) -> Self {
        std::array::from_fn(|i| other[i].wrapping_sub(self[i]))
    }

    fn bits(self) -> u32 {
        self.iter().rev().fold(0, |bits, &cell| bits << 1 | u32::from(cell & 1))
    }

    fn transpose(from: &[Self; MAX_SIDE], to: &mut [Self; MAX_SIDE]) {
        *to = std::array::from_fn(|column| std::array::from_fn(|row| from[row][column]));
    }

    fn run(self, work: impl FnOnce() -> bool) -> bool {
        work()
    }
}
}
mod search {
use crate::algo::deps::algo_game2048::board::Board;
use crate::algo::deps::algo_game2048::row::{Cells, MAX_SIDE, Row};
use crate::algo::deps::algo_grid::Grid;

pub fn largest_tile(board: &Grid<u32>, moves: u8) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Some(row) = crate::algo::deps::algo_game2048::avx2::Avx2::detect() {
        return largest_with(row, board, moves);
    }
    largest_with::<Cells>([0; MAX_SIDE], board, moves)
}

fn largest_with<R: Row>(empty: R, tiles: &Grid<u32>, moves: u8) -> u64 {
    let (height, width) = (tiles.height(), tiles.width());
    assert!(height.max(width) <= MAX_SIDE, "a side of the board is over {MAX_SIDE}");
    let mut board = Board { rows: [empty; MAX_SIDE], height, width };
    for (row, tiles) in board.rows.iter_mut().zip(tiles.rows()) {
        let mut cells = [0; MAX_SIDE];
        for (cell, &tile) in cells.iter_mut().zip(tiles) {
            assert!(tile == 0 || (tile > 1 && tile.is_power_of_two()), "{tile} is not a tile");
            *cell = tile.checked_ilog2().unwrap_or(0) as u8;
        }
        *row = empty.with(cells);
    }
    let tiles = || tiles.cells().iter().map(|&tile| u64::from(tile));
    let mut spare = vec![board.clone(); 2 * usize::from(moves)];
    let mut best = tiles().max().unwrap_or(0);
    while best > 0 {
        let least_useful = (2 * best).checked_shr(moves.into()).unwrap_or(0);
        let useful: u64 = tiles().filter(|&tile| tile >= least_useful).sum();
        let Some(slack) = useful.checked_sub(2 * best) else { break };
        let goal = Goal { target: best.ilog2() as u8 + 1, moves, slack };
        if !goal.is_reachable(&board, true, &mut spare) {
            break;
        }
        best *= 2;
    }
    best
}

#[derive(Clone, Copy)]
struct Goal {
    target: u8,
    moves: u8,
    slack: u64,
}

impl Goal {
    fn is_reachable<R: Row>(
        self,
        board: &Board<R>,
        same_axis: bool,
        spare: &mut [Board<R>],
    ) -> bool {
        let [turned, next, spare @ ..] = spare else { return false };
        board.rows[0].run(
            #[inline(always)]
            || {
                board.transpose_into(turned);
                self.is_reachable_by_columns(turned, next, spare)
                    || (same_axis && self.is_reachable_by_columns(board, next, spare))
            },
        )
    }

    #[inline(always)]
    fn is_reachable_by_columns<R: Row>(
        self,
        board: &Board<R>,
        next: &mut Board<R>,
        spare: &mut [Board<R>],
    ) -> bool {
        // Up and down merge as many tiles, so one bound does for both.
        let lost = match self.target.saturating_sub(self.moves) {
            0 => 0,
            least_useful => u64::from(board.unmerged(least_useful)) << least_useful,
        };
        let Some(slack) = self.slack.checked_sub(lost) else { return false };
        let rest = Self { moves: self.moves - 1, slack, ..self };
        for upwards in [true, false] {
            let outcome = board.merge_into(next, upwards, self.target);
            if outcome.made_target {
                return true;
            }
            if outcome.merged || !upwards || board.has_gaps() {
                next.pack();
                // If nothing merged, a second move on this axis gives what it would have as the first.
                if rest.is_reachable(next, outcome.merged, spare) {
                    return true;
                }
            }
        }
        false
    }
}
}

pub use search::largest_tile;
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
    pub fn from_fn(height: usize, width: usize, mut cell: impl FnMut(usize, usize) -> T) -> Self {
        let mut cells = Vec::with_capacity(height * width);
        for row in 0..height {
            cells.extend((0..width).map(|column| cell(row, column)));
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

pub use input::Input;
}
}
}
