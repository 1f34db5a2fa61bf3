// Bundled by pasteup from crates/solutions/boj/13460/main.rs

// Marble escape 2: the fewest tilts, ten at most, that sink the red marble but not the blue one.
//
// Search breadth first over the pairs of places. In a tilt each marble rolls as if it were alone;
// if both stop in one cell, the one that rolled further was behind, and steps back.
// O((NM)² · (N + M)).

use algo::grid::{Direction, Grid, Position};
use algo::io::Input;
use algo::search::fewest_moves;

/// Where a marble stops, at a wall or in the hole, and how far it rolled.
fn roll(board: &Grid<u8>, mut at: Position, direction: Direction) -> (Position, u32) {
    let mut distance = 0;
    while board[at] != b'O' {
        let Some(next) = board.step(at, direction).filter(|&next| board[next] != b'#') else {
            break;
        };
        (at, distance) = (next, distance + 1);
    }
    (at, distance)
}

/// The places of the red marble and the blue one after a tilt, unless the blue one sinks.
fn tilt(board: &Grid<u8>, marbles: [Position; 2], direction: Direction) -> Option<[Position; 2]> {
    let [(mut red, red_rolled), (mut blue, blue_rolled)] =
        marbles.map(|marble| roll(board, marble, direction));
    if board[blue] == b'O' {
        return None;
    }
    if red == blue {
        let behind = if red_rolled > blue_rolled { &mut red } else { &mut blue };
        *behind = board.step(*behind, direction.opposite())?;
    }
    Some([red, blue])
}

fn main() {
    let mut input = Input::stdin();
    let (height, _width): (usize, usize) = input.read();
    let board = Grid::from_rows(input.char_grid(height));
    let start = [b'R', b'B'].map(|marble| board.position_of(&marble).expect("a marble"));
    let tilts = |&marbles: &[Position; 2]| {
        Direction::ALL.map(|direction| tilt(&board, marbles, direction)).into_iter().flatten()
    };
    let fewest = fewest_moves(start, 10, tilts, |&[red, _]| board[red] == b'O');
    println!("{}", fewest.map_or(-1, |tilts| tilts as i32));
}

#[allow(warnings)]
pub mod algo {
pub use crate::algo::deps::algo_grid as grid;
pub use crate::algo::deps::algo_io as io;
pub use crate::algo::deps::algo_search as search;

pub(crate) mod deps {
pub mod algo_grid {
mod direction {
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn offset(self) -> (isize, isize) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}
}
mod grid {
use crate::algo::deps::algo_grid::Direction;
use std::ops::{Index, IndexMut};

pub type Position = (usize, usize);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    height: usize,
    width: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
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

    pub fn position_of(&self, value: &T) -> Option<Position>
    where
        T: PartialEq,
    {
        let index = self.cells.iter().position(|cell| cell == value)?;
        Some((index / self.width, index % self.width))
    }

    pub fn step(&self, from: Position, direction: Direction) -> Option<Position> {
        self.shifted(from, direction.offset())
    }

    fn shifted(&self, from: Position, (down, right): (isize, isize)) -> Option<Position> {
        self.flat_index(from);
        let (row, column) = (from.0.wrapping_add_signed(down), from.1.wrapping_add_signed(right));
        (row < self.height && column < self.width).then_some((row, column))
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

pub use direction::Direction;
pub use grid::{Grid, Position};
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

    pub fn word(&mut self) -> Vec<u8> {
        let word = self.token();
        assert!(!word.is_empty(), "expected a word, found the end of input");
        word.to_vec()
    }

    pub fn char_grid(&mut self, rows: usize) -> Vec<Vec<u8>> {
        let grid: Vec<_> = (0..rows).map(|_| self.word()).collect();
        for row in &grid {
            let (width, found) = (grid[0].len(), String::from_utf8_lossy(row));
            assert!(row.len() == width, "expected a row of {width} bytes, found {found:?}");
        }
        grid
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
mod breadth_first {
use std::collections::HashSet;
use std::hash::Hash;

pub fn fewest_moves<S: Clone + Eq + Hash, I: IntoIterator<Item = S>>(
    start: S,
    limit: usize,
    mut successors: impl FnMut(&S) -> I,
    mut is_goal: impl FnMut(&S) -> bool,
) -> Option<usize> {
    let mut seen = HashSet::from([start.clone()]);
    let mut frontier = vec![start];
    let mut moves = 0;
    while !frontier.iter().any(&mut is_goal) {
        if moves == limit || frontier.is_empty() {
            return None;
        }
        let reached = frontier.iter().flat_map(&mut successors);
        frontier = reached.filter(|state| seen.insert(state.clone())).collect();
        moves += 1;
    }
    Some(moves)
}
}

pub use breadth_first::fewest_moves;
}
}
}
