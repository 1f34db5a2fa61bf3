// Bundled by pasteup from crates/solutions/boj/7576/main.rs

// Tomatoes: a breadth-first search from all ripe tomatoes at once gives the day on which each
// ripens. O(MN).

use algo::grid::{Grid, Moves};
use algo::io::{Input, Output};
use algo::search::grid_bfs;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (width, height) = input.read();
    let cells = Grid::<i8>::read(&mut input, height, width);
    let ripe = cells.positions().filter(|&at| cells[at] == 1);
    let days = grid_bfs(&cells, Moves::SIDES, ripe, |_, to| cells[to] == 0);
    let mut tomatoes = cells.positions().filter(|&at| cells[at] != -1);
    out.line_or(tomatoes.try_fold(0, |latest, at| Some(days.distance(at)?.max(latest))), -1);
}

#[allow(warnings)]
pub mod algo {
pub mod algebra { // Monoids.
mod integer { // The built-in integers, for code that serves them all.
use super::{Bounded, Ring};
use std::ops::{Div, Rem};

pub trait Integer:
    Ring + Bounded + Ord + Div<Output = Self> + Rem<Output = Self> + TryFrom<u128>
{
}

macro_rules! integers {
    ($($T:ty)*) => {$(
        impl Integer for $T {
        }
    )*};
}
integers!(usize);
}
mod number { // What generic code needs of a number.
use std::ops::{Add, AddAssign, Mul, MulAssign, Sub, SubAssign};

pub trait Zero {
    fn zero() -> Self;
}

pub trait One {
}

pub trait Bounded: Copy + PartialOrd {
    const LEAST: Self;
    const GREATEST: Self;

    #[inline]
    fn checked_sum(a: Self, b: Self) -> Option<Self>
    where
        Self: Add<Output = Self>,
    {
        Some(a + b)
    }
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
unsigned_zero!(usize);

macro_rules! one {
    ($($T:ty)*) => {$(
        impl One for $T {
        }
    )*};
}
one!(usize);

macro_rules! ring {
    ($($T:ty)*) => {$(
        impl Ring for $T {
        }
    )*};
}
ring!(usize);

macro_rules! bounded {
    ($($T:ty)*) => {$(
        impl Bounded for $T {
            const LEAST: Self = <$T>::MIN;
            const GREATEST: Self = <$T>::MAX;
            #[inline]
            fn checked_sum(a: Self, b: Self) -> Option<Self> {
                a.checked_add(b)
            }
        }
    )*};
}
bounded!(usize);
}

pub use integer::Integer;
pub use number::{Bounded, Ring};
}

pub mod grid { // Rectangular grids: rotation, neighbours and the four directions.
mod direction { // The four directions of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moves<'a>(pub &'a [(isize, isize)]);

impl Moves<'_> {
    pub const SIDES: Self = Self(&[(-1, 0), (0, 1), (1, 0), (0, -1)]);
}
}
mod grid { // A rectangle of cells in one flat array.
use crate::algo::io::{Input, Readable};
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
    pub fn read(input: &mut Input, height: usize, width: usize) -> Self
    where
        T: Readable,
    {
        Self { height, width, cells: input.vec(height * width) }
    }

    pub fn positions(&self) -> Positions {
        Positions { width: self.width, indices: 0..self.cells.len() }
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn width(&self) -> usize {
        self.width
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

#[derive(Clone, Debug)]
pub struct Positions {
    width: usize,
    indices: std::ops::Range<usize>,
}

impl Iterator for Positions {
    type Item = Position;

    fn next(&mut self) -> Option<Position> {
        self.indices.next().map(|index| (index / self.width, index % self.width))
    }
}
}

pub use direction::Moves;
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

static FOUR_DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut n = 0;
    while n < 10_000 {
        table[n as usize] = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        n += 1;
    }
    table
};

#[inline(always)]
pub(super) fn format_eight(n: u64, width: u32) -> ([u8; 8], usize) {
    let (high, low) = (FOUR_DIGITS[n as usize / 10_000], FOUR_DIGITS[n as usize % 10_000]);
    let digits = u64::from(high) | u64::from(low) << 32;
    let first_forced = 1 << (64 - 8 * width);
    let skipped = (digits | first_forced).trailing_zeros() / 8;
    (((digits | ZEROS) >> (8 * skipped)).to_le_bytes(), 8 - skipped as usize)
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

    #[inline]
    #[track_caller]
    pub fn vec<T: Readable>(&mut self, len: usize) -> Vec<T> {
        let mut values = Vec::with_capacity(len);
        for _ in 0..len {
            values.push(self.read());
        }
        values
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
mod output { // Buffered printing.
use super::digits;
use std::io::Write;

const CAPACITY: usize = 1 << 16;

pub struct Output<'a> {
    sink: Box<dyn Write + 'a>,
    buffer: Box<[u8; CAPACITY]>,
    len: usize,
    flushed: usize,
}

impl<'a> Output<'a> {
    pub fn stdout() -> Self {
        Self::new(std::io::stdout())
    }

    pub fn new(sink: impl Write + 'a) -> Self {
        Self { sink: Box::new(sink), buffer: Box::new([0; CAPACITY]), len: 0, flushed: 0 }
    }

    #[inline(always)]
    pub fn line(&mut self, value: impl Writable) {
        value.write(self);
        self.byte(b'\n');
    }

    #[inline]
    pub fn line_or(&mut self, value: Option<impl Writable>, otherwise: impl Writable) {
        match value {
            Some(value) => self.line(value),
            None => self.line(otherwise),
        }
    }

    #[cold]
    #[track_caller]
    pub fn flush(&mut self) {
        let len = std::mem::take(&mut self.len);
        self.flushed = self.flushed.wrapping_add(len);
        let sent = self.sink.write_all(&self.buffer[..len]).and_then(|()| self.sink.flush());
        // A second panic would abort, and hide the first.
        if !std::thread::panicking() {
            sent.expect("cannot write");
        }
    }

    #[inline(always)]
    fn room(&mut self, len: usize) -> &mut [u8] {
        if self.len > CAPACITY - len {
            self.flush();
        }
        &mut self.buffer[self.len..][..len]
    }

    #[inline(always)]
    pub(super) fn byte(&mut self, byte: u8) {
        self.room(1)[0] = byte;
        self.len += 1;
    }

    #[inline(always)]
    fn digit_group(&mut self, n: u64, width: u32) {
        let (text, len) = digits::format_eight(n, width);
        self.room(8).copy_from_slice(&text);
        self.len += len;
    }

    #[inline(always)]
    pub(super) fn integer(&mut self, n: u64) {
        const GROUP: u64 = 100_000_000;
        if n < GROUP {
            return self.digit_group(n, 1);
        }
        if n < GROUP * GROUP {
            self.digit_group(n / GROUP, 1);
        } else {
            self.digit_group(n / GROUP / GROUP, 1);
            self.digit_group(n / GROUP % GROUP, 8);
        }
        self.digit_group(n % GROUP, 8);
    }
}

impl Drop for Output<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}

pub trait Writable {
    fn write(&self, out: &mut Output);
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
read_integers!(parse_u64: i8 usize);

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
mod writable { // How values are printed.
use super::{Output, Writable};

macro_rules! write_unsigned {
    ($print:ident: $($Unsigned:ty)*) => {$(
        impl Writable for $Unsigned {
            #[inline(always)]
            fn write(&self, out: &mut Output) {
                out.$print(*self as _);
            }
        }
    )*};
}
write_unsigned!(integer: usize);

macro_rules! write_signed {
    ($print:ident: $($Signed:ty)*) => {$(
        impl Writable for $Signed {
            #[inline(always)]
            fn write(&self, out: &mut Output) {
                if *self < 0 {
                    out.byte(b'-');
                }
                out.$print(self.unsigned_abs() as _);
            }
        }
    )*};
}
write_signed!(integer: i32);
}

pub use input::{Input, Readable};
pub use output::{Output, Writable};
}

pub mod search { // Searches.
mod frontier { // Shortest paths over numbered states whose moves are made on demand.
use crate::algo::algebra::Integer;
use std::collections::VecDeque;

pub(super) trait Frontier<W>: Default {
    fn add(&mut self, distance: W, state: u32);
    fn take_nearest(&mut self) -> Option<(W, u32)>;
}

pub(super) type Queue = VecDeque<(usize, u32)>;

impl Frontier<usize> for Queue {
    #[inline]
    fn add(&mut self, distance: usize, state: u32) {
        if self.back().is_some_and(|last| distance < last.0) {
            self.push_front((distance, state));
        } else {
            self.push_back((distance, state));
        }
    }

    #[inline]
    fn take_nearest(&mut self) -> Option<(usize, u32)> {
        self.pop_front()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Routes<W> {
    best: Vec<(W, u32)>,
    settled: W,
}

impl<W: Integer> Routes<W> {
    #[inline]
    #[track_caller]
    pub fn search<F: Frontier<W>>(
        sources: Vec<usize>,
        mut expand: impl FnMut(usize, &mut Vec<(usize, W)>) -> bool,
    ) -> Self {
        let mut routes = Self { best: Vec::new(), settled: W::GREATEST };
        let (mut frontier, mut moves, mut too_far) = (F::default(), Vec::new(), Vec::new());
        sources
            .into_iter()
            .for_each(|source| routes.offer(&mut frontier, source as u32, source, W::zero()));
        while let Some((distance, from)) = frontier.take_nearest() {
            if distance > routes.best[from as usize].0 {
                continue;
            }
            if !expand(from as usize, &mut moves) {
                return Self { settled: distance, ..routes };
            }
            for (to, cost) in moves.drain(..) {
                assert!(cost >= W::zero(), "a move's cost is negative");
                match W::checked_sum(distance, cost).filter(|&sum| sum != W::GREATEST) {
                    Some(further) => routes.offer(&mut frontier, from, to, further),
                    None => too_far.push(to),
                }
            }
        }
        assert!(
            too_far.into_iter().all(|state| routes.distance(state).is_some()),
            "a distance overflows"
        );
        routes
    }

    #[inline]
    fn offer(&mut self, frontier: &mut impl Frontier<W>, from: u32, to: usize, distance: W) {
        if to >= self.best.len() {
            self.best.resize(to + 1, (W::GREATEST, 0));
        }
        if distance < self.best[to].0 {
            self.best[to] = (distance, from);
            frontier.add(distance, to as u32);
        }
    }

    pub fn distance(&self, state: usize) -> Option<W> {
        Some(self.best.get(state)?.0)
            .filter(|&distance| distance != W::GREATEST && distance <= self.settled)
    }
}
}
mod grids { // Shortest paths and flood fill on a grid.
use super::frontier::{Frontier, Queue, Routes};
use crate::algo::algebra::Integer;
use crate::algo::grid::{Grid, Moves, Position};

#[derive(Clone, Debug)]
pub struct GridPaths<W> {
    size: Position,
    routes: Routes<W>,
}

#[track_caller]
fn number((height, width): Position, (row, column): Position) -> usize {
    assert!(row < height && column < width, "({row}, {column}) is outside the grid");
    row * width + column
}

impl<W: Integer> GridPaths<W> {
    #[track_caller]
    fn search<F: Frontier<W>, T>(
        grid: &Grid<T>,
        moves: Moves,
        sources: impl IntoIterator<Item = Position>,
        mut cost: impl FnMut(Position, Position) -> Option<W>,
    ) -> Self {
        let size = (grid.height(), grid.width());
        let mut starts = Vec::new();
        for source in sources {
            starts.push(number(size, source));
        }
        let routes = Routes::search::<F>(starts, |from, found| {
            let from = (from / size.1, from % size.1);
            for to in moves.0.iter().filter_map(|&step| grid.shifted(from, step)) {
                found.extend(cost(from, to).map(|cost| (number(size, to), cost)));
            }
            true
        });
        Self { size, routes }
    }

    #[track_caller]
    pub fn distance(&self, cell: Position) -> Option<W> {
        self.routes.distance(number(self.size, cell))
    }
}

#[track_caller]
pub fn grid_bfs<T>(
    grid: &Grid<T>,
    moves: Moves,
    sources: impl IntoIterator<Item = Position>,
    mut allowed: impl FnMut(Position, Position) -> bool,
) -> GridPaths<usize> {
    GridPaths::search::<Queue, T>(grid, moves, sources, |from, to| allowed(from, to).then_some(1))
}
}

pub use grids::grid_bfs;
}
}
