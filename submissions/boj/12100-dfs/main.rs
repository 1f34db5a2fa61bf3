// Bundled by pasteup from crates/solutions/boj/12100/alt/dfs.rs

// 2048 (Easy), by backtracking over all 4^5 move sequences.
//
// A move packs the tiles to one side, merges equal neighbours starting from that wall, and packs
// again. One routine, the move to the left, serves all four directions: turn the board first. It
// need not be turned back, since the next move tries every direction anyway. O(4^5 · N²).

use algo::grid::Grid;
use algo::io::Input;
use algo::search::explore;

fn pack(row: &mut [u32]) {
    let mut packed = 0;
    for i in 0..row.len() {
        if row[i] != 0 {
            row.swap(packed, i);
            packed += 1;
        }
    }
}

fn slide_left(row: &mut [u32]) {
    pack(row);
    for i in 1..row.len() {
        // The gap that a merge leaves keeps the new tile from merging again in this move.
        if row[i - 1] == row[i] {
            row[i - 1] *= 2;
            row[i] = 0;
        }
    }
    pack(row);
}

fn four_moves(board: &Grid<u32>) -> [Grid<u32>; 4] {
    let mut turned = board.clone();
    std::array::from_fn(|_| {
        turned = turned.rotated_clockwise();
        let mut moved = turned.clone();
        for row in 0..moved.height() {
            slide_left(moved.row_mut(row));
        }
        moved
    })
}

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let start = Grid::from_fn(n, n, |_, _| input.read());
    let mut largest = 0;
    explore(&start, 5, four_moves, |board| {
        largest = board.cells().iter().copied().fold(largest, u32::max);
    });
    println!("{largest}");
}

#[allow(warnings)]
pub mod algo {
pub use crate::algo::deps::algo_grid as grid;
pub use crate::algo::deps::algo_io as io;
pub use crate::algo::deps::algo_search as search;

pub(crate) mod deps {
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

    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        assert!(row < self.height, "row {row} is outside the grid");
        &mut self.cells[row * self.width..][..self.width]
    }

    fn flat_index(&self, (row, column): Position) -> usize {
        assert!(row < self.height && column < self.width, "({row}, {column}) is outside the grid");
        row * self.width + column
    }
}

impl<T: Clone> Grid<T> {
    pub fn rotated_clockwise(&self) -> Self {
        let turned = |row, column| self[(self.height - 1 - column, row)].clone();
        Self::from_fn(self.width, self.height, turned)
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

pub mod algo_search {
mod depth_limited {
pub fn explore<S, I: IntoIterator<Item = S>>(
    start: &S,
    depth: usize,
    mut successors: impl FnMut(&S) -> I,
    mut visit: impl FnMut(&S),
) {
    descend(start, depth, &mut successors, &mut visit);
}

fn descend<S, I: IntoIterator<Item = S>>(
    state: &S,
    depth: usize,
    successors: &mut impl FnMut(&S) -> I,
    visit: &mut impl FnMut(&S),
) {
    visit(state);
    if depth > 0 {
        for next in successors(state) {
            descend(&next, depth - 1, successors, visit);
        }
    }
}
}

pub use depth_limited::explore;
}
}
}
