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
pub mod grid { // Rectangular grids: rotation, neighbours and the four directions.
mod direction { // The four directions of a grid.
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
mod grid { // A rectangle of cells in one flat array.
use super::Direction;
use std::ops::Index;

pub type Position = (usize, usize);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    height: usize,
    width: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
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

    pub fn position_of(&self, value: &T) -> Option<Position>
    where
        T: PartialEq,
    {
        let index = self.cells.iter().position(|cell| cell == value)?;
        Some((index / self.width, index % self.width))
    }

    #[track_caller]
    pub fn step(&self, from: Position, direction: Direction) -> Option<Position> {
        self.shifted(from, direction.offset())
    }

    #[track_caller]
    pub fn shifted(&self, from: Position, (down, right): (isize, isize)) -> Option<Position> {
        self.flat_index(from);
        let (row, column) = (from.0.wrapping_add_signed(down), from.1.wrapping_add_signed(right));
        (row < self.height && column < self.width).then_some((row, column))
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

pub use direction::Direction;
pub use grid::{Grid, Position};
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

    #[track_caller]
    pub fn word(&mut self) -> Vec<u8> {
        let word = self.next_word();
        assert!(!word.is_empty(), "expected a word, found the end of input");
        word.to_vec()
    }

    #[track_caller]
    pub fn char_grid(&mut self, rows: usize) -> Vec<Vec<u8>> {
        let grid: Vec<_> = (0..rows).map(|_| self.word()).collect();
        for row in &grid {
            let (width, found) = (grid[0].len(), String::from_utf8_lossy(row));
            assert!(row.len() == width, "expected a row of {width} bytes, found {found:?}");
        }
        grid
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
read_integers!(parse_u64: usize);

macro_rules! read_tuple {
    ($($Part:ident)+) => {
        impl<$($Part: Readable),+> Readable for ($($Part),+) {
            #[inline(always)]
            fn read(input: &mut Input) -> Self {
                ($($Part::read(input)),+)
            }
        }
    };
}
read_tuple!(A B);
}

pub use input::{Input, Readable};
}

pub mod search { // Searches.
mod breadth_first { // Breadth-first search over states that are made as they are needed.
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
