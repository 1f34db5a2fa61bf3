// Bundled by pasteup from crates/solutions/boj/13460/main.rs

// Marble escape 2: the fewest tilts, ten at most, that sink the red marble but not the blue one.
//
// Search breadth first over the pairs of places. In a tilt each marble rolls as if it were alone;
// if both stop in one cell, the one that rolled further was behind, and steps back.
// O((NM)² · (N + M)).

use algo::grid::{Direction, Grid, Position};
use algo::io::input;
use algo::search::state_bfs;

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
    input! { height: usize, _width: usize, rows: [Bytes; height] }
    let board = Grid::from_rows(rows);
    let start = [b'R', b'B'].map(|marble| board.position_of(&marble).expect("a marble"));
    let tilts = |&marbles: &[Position; 2]| {
        Direction::ALL.map(|direction| tilt(&board, marbles, direction)).into_iter().flatten()
    };
    let paths = state_bfs([start], tilts, |&[red, _]| board[red] == b'O');
    let fewest = paths.goal().map(|(_, tilts)| tilts).filter(|&tilts| tilts <= 10);
    println!("{}", fewest.map_or(-1, |tilts| tilts as i32));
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
integers!(u8 u32 u64 usize);
}
mod memory { // Getting memory from the system in huge pages.
use std::env::consts::OS;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub fn make_room<T>(len: usize) {
    static LARGEST: AtomicUsize = AtomicUsize::new(0);
    let room = len.saturating_mul(8 * std::mem::size_of::<T>()).min(30 << 20);
    if OS == "linux" && room >= 8 << 20 && LARGEST.fetch_max(room, Relaxed) < room {
        // Once glibc has freed a block of up to 32 MB, it takes such blocks from its heap, and keeps
        // them there when they are freed. So the second block stays, for all to use.
        for _ in 0..2 {
            let mut block = Vec::<u8>::new();
            _ = block.try_reserve_exact(room);
            ask_for_huge_pages(&block);
        }
    }
}

fn ask_for_huge_pages<T>(_block: &Vec<T>) {
    #[cfg(target_arch = "x86_64")]
    if let ("linux", bytes @ 0x40_0000..) = (OS, std::mem::size_of::<T>() * _block.capacity()) {
        let start = _block.as_ptr() as usize;
        // SAFETY: this is `madvise(.., MADV_HUGEPAGE)`, which changes no byte, and may well fail.
        unsafe {
            std::arch::asm!(
                "syscall",
                inout("rax") 28usize => _,
                in("rdi") start - start % 4096,
                in("rsi") bytes + start % 4096,
                in("rdx") 14usize,
                out("rcx") _,
                out("r11") _,
            );
        }
    }
}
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
unsigned_zero!(u8 u32 u64 usize);

macro_rules! one {
    ($($T:ty)*) => {$(
        impl One for $T {
        }
    )*};
}
one!(u8 u32 u64 usize);

macro_rules! ring {
    ($($T:ty)*) => {$(
        impl Ring for $T {
        }
    )*};
}
ring!(u8 u32 u64 usize);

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
bounded!(u8 u32 u64 usize);

impl<A: Bounded, B: Bounded> Bounded for (A, B) {
    const LEAST: Self = (A::LEAST, B::LEAST);
    const GREATEST: Self = (A::GREATEST, B::GREATEST);
}
}

pub use integer::Integer;
pub use memory::make_room;
pub use number::{Bounded, Ring, Zero};
}

pub mod graph { // Graphs.
mod paths { // Shortest paths.
pub(super) mod frontier { // Dijkstra's search.
use crate::algo::graph::ShortestPaths;
use crate::algo::algebra::{Bounded, Zero};
use std::cmp::Ordering;
use std::collections::VecDeque;
use std::ops::Add;

pub trait Frontier<W>: Default {
    fn add(&mut self, distance: W, vertex: u32);

    fn take_nearest(&mut self) -> Option<(W, u32)>;
}

pub type FrontierQueue<W> = VecDeque<(W, u32)>;

impl<W: PartialOrd> Frontier<W> for FrontierQueue<W> {
    #[inline]
    fn add(&mut self, distance: W, vertex: u32) {
        if self.back().is_some_and(|last| distance < last.0) {
            self.push_front((distance, vertex));
        } else {
            self.push_back((distance, vertex));
        }
    }

    #[inline]
    fn take_nearest(&mut self) -> Option<(W, u32)> {
        self.pop_front()
    }
}

pub struct Search<W, F> {
    paths: ShortestPaths<W>,
    frontier: F,
    from: usize,
    distance: W,
    too_far: Vec<usize>,
    saw_negative: bool,
}

impl<W: Bounded + Zero + Add<Output = W>, F: Frontier<W>> Search<W, F> {
    #[inline]
    pub fn step(&mut self, to: usize, cost: W) {
        self.paths.make_room_for(to);
        let further = W::checked_sum(self.distance, cost).unwrap_or(W::GREATEST);
        self.saw_negative |= cost.partial_cmp(&W::zero()).map_or(true, Ordering::is_lt);
        if self.paths.improve(self.from, to, further) {
            self.frontier.add(further, to as u32);
        } else if further == W::GREATEST && cost != W::GREATEST {
            self.too_far.push(to);
        }
    }
}

impl<W: Bounded + Zero + Add<Output = W>> ShortestPaths<W> {
    #[inline]
    #[track_caller]
    pub fn search<F: Frontier<W>>(
        n: usize,
        sources: impl IntoIterator<Item = usize>,
        mut expand: impl FnMut(usize, &mut Search<W, F>) -> bool,
    ) -> Self {
        let ((paths, sources), mut frontier) = (Self::start(n, sources), F::default());
        sources.into_iter().for_each(|source| frontier.add(W::zero(), source as u32));
        let (distance, too_far) = (W::zero(), Vec::new());
        let mut search =
            Search { paths, frontier, from: 0, distance, too_far, saw_negative: false };
        while let Some((distance, from)) = search.frontier.take_nearest() {
            (search.from, search.distance) = (from as usize, distance);
            if distance > search.paths.distances[search.from] {
                continue;
            }
            if !expand(search.from, &mut search) {
                return Self { settled: distance, ..search.paths };
            }
            assert!(!search.saw_negative, "a weight is negative");
        }
        let fits = search.too_far.iter().all(|&vertex| search.paths.distance(vertex).is_some());
        assert!(fits, "a distance overflows: use a wider type for the weights");
        search.paths
    }
}
}
pub(super) mod shortest_paths { // What the searches for shortest paths return.
use crate::algo::algebra::{Bounded, Zero};
use std::ops::Add;

#[derive(Clone, Debug)]
pub struct ShortestPaths<W> {
    pub(in crate::algo::graph) distances: Vec<W>,
    pub(super) previous: Vec<u32>,
    pub(super) settled: W,
}

impl<W: Bounded + Zero + Add<Output = W>> ShortestPaths<W> {
    #[track_caller]
    pub(in crate::algo::graph) fn start(n: usize, sources: impl IntoIterator<Item = usize>) -> (Self, Vec<usize>) {
        let mut distances = vec![W::GREATEST; n];
        let mut distinct = Vec::new();
        for source in sources {
            assert!(source < n, "vertex {source} is not within 0..{n}");
            if std::mem::replace(&mut distances[source], W::zero()) == W::GREATEST {
                distinct.push(source);
            }
        }
        (Self { distances, previous: vec![0; n], settled: W::GREATEST }, distinct)
    }

    #[inline]
    pub(in crate::algo::graph) fn improve(&mut self, from: usize, to: usize, distance: W) -> bool {
        let shorter = distance < self.distances[to];
        if shorter {
            (self.distances[to], self.previous[to]) = (distance, from as u32 + 1);
        }
        shorter
    }

    #[inline]
    #[track_caller]
    pub fn distance(&self, vertex: usize) -> Option<W> {
        Some(self.distances[vertex])
            .filter(|&distance| distance != W::GREATEST && distance <= self.settled)
    }

    #[inline]
    pub(super) fn make_room_for(&mut self, vertex: usize) {
        if vertex >= self.distances.len() {
            self.distances.resize(vertex + 1, W::GREATEST);
            self.previous.resize(vertex + 1, 0);
        }
    }
}
}
}

pub use paths::frontier::{Frontier, FrontierQueue};
pub use paths::shortest_paths::ShortestPaths;
}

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

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid {
            height: self.height,
            width: self.width,
            cells: self.cells.iter().map(change).collect(),
        }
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
        shifted_within((self.height, self.width), from, (down, right))
    }

    #[inline]
    #[track_caller]
    fn flat_index(&self, (row, column): Position) -> usize {
        assert!(row < self.height && column < self.width, "({row}, {column}) is outside the grid");
        row * self.width + column
    }
}

#[inline]
fn shifted_within(size: Position, from: Position, offset: (isize, isize)) -> Option<Position> {
    let (row, column) =
        (from.0.wrapping_add_signed(offset.0), from.1.wrapping_add_signed(offset.1));
    (row < size.0 && column < size.1).then_some((row, column))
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
mod digits { // Decimal text and integers, many digits at a time.
pub(super) const BEHIND: usize = 16;

pub(super) type Text = [u8; BEHIND + 49];

pub(super) type Parser<T> = fn(&Text) -> Option<(T, usize)>;

#[inline(always)]
pub(super) fn parse_sixteen(text: &[u8], skip: usize) -> (u64, usize) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("sse2") {
        return parse_in_vectors(text, skip);
    }
    parse_one_by_one(text, skip)
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn parse_in_vectors(text: &[u8], skip: usize) -> (u64, usize) {
    use std::arch::x86_64::*;
    static KEEP: [[u8; 16]; 2] = [[0; 16], [15; 16]];
    // SAFETY: every x86-64 has SSE2. `end` is at most 16, so each load is within 32 bytes.
    unsafe {
        let load = |bytes: *const u8, at: usize| _mm_loadu_si128(bytes.add(at).cast());
        let text = text[..32].as_ptr();
        // This moves the digits to the ten lowest signed bytes.
        let moved = _mm_add_epi8(load(text, 16), _mm_set1_epi8(0x50));
        let others = _mm_movemask_epi8(_mm_cmpgt_epi8(moved, _mm_set1_epi8(-119))) as usize;
        let end = (others & !skip | 1 << 16).trailing_zeros() as usize;
        // Take the bytes that end with the last digit, then join neighbouring groups of digits.
        let singles = _mm_and_si128(load(text, end), load(KEEP.as_ptr().cast(), end - skip));
        let pairs = _mm_srli_epi16::<8>(_mm_mullo_epi16(singles, _mm_set1_epi16(10 << 8 | 1)));
        let fours = _mm_madd_epi16(pairs, _mm_set1_epi32(1 << 16 | 100));
        let eights =
            _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(1 << 16 | 10_000));
        let eights = _mm_cvtsi128_si64(eights) as u64;
        ((eights & 0xffff_ffff) * 100_000_000 + (eights >> 32), end)
    }
}

pub(super) fn parse_one_by_one(text: &[u8], skip: usize) -> (u64, usize) {
    let digits = text[16 + skip..32].iter().take_while(|byte| byte.is_ascii_digit());
    digits.fold((0, skip), |(value, end), &digit| (value * 10 + u64::from(digit - b'0'), end + 1))
}

static POWERS_OF_TEN: [u64; 17] = {
    let (mut powers, mut n) = ([1; 17], 1);
    while n < 17 {
        powers[n] = 10 * powers[n - 1];
        n += 1;
    }
    powers
};

#[inline(always)]
pub(super) fn parse_u64(text: &Text) -> Option<(u64, usize)> {
    parse_magnitude(text, 0)
}

#[inline(always)]
fn parse_magnitude(text: &Text, sign_len: usize) -> Option<(u64, usize)> {
    let (mut value, mut len) = parse_sixteen(text, sign_len);
    if len == 16 {
        let (group, count) = parse_sixteen(&text[16..], 0);
        (value, len) = (value.checked_mul(POWERS_OF_TEN[count])?.checked_add(group)?, 16 + count);
    }
    (len > sign_len && text[BEHIND + len] <= b' ').then_some((value, len))
}
}
mod input { // Words, numbers and lines from a stream.
use super::digits::{BEHIND, Parser, Text};
use super::window::Window;
use std::io::Read;
use std::rc::Rc;
use std::str::{FromStr, from_utf8};

pub struct Input<'a> {
    window: Rc<Window>,
    source: Option<Box<dyn Read + 'a>>,
}

impl<'a> Input<'a> {
    #[inline]
    pub fn stdin() -> Self {
        Self { window: Window::of_stdin(), source: None }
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

    fn scan(&mut self, mut offset: usize, stop: impl Fn(u8) -> bool) -> usize {
        loop {
            let is_passed = |bytes: &[u8]| bytes.iter().fold(true, |all, &byte| all & !stop(byte));
            while self.rest().get(offset..offset + 16).is_some_and(is_passed) {
                offset += 16;
            }
            let unseen = &self.rest()[offset..];
            if let Some(found) = unseen.iter().position(|&byte| stop(byte)) {
                return offset + found;
            }
            offset += unseen.len();
            let refilled = match &mut self.source {
                Some(source) => self.window.refill(source),
                None => self.window.refill_from_stdin(),
            };
            if !refilled {
                return offset;
            }
        }
    }

    #[inline(always)]
    fn rest(&self) -> &[u8] {
        // SAFETY: each caller is done with the bytes before it, or other code, reads again.
        unsafe { self.window.rest() }
    }

    fn take(&mut self, len: usize) -> &[u8] {
        let taken = &self.rest()[..len];
        self.window.consume(len);
        taken
    }

    fn next_word(&mut self) -> &[u8] {
        let start = self.scan(0, |byte| byte > b' ');
        let end = self.scan(start, |byte| byte <= b' ');
        &self.take(end)[start..]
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
    pub(super) fn quick_integer<W, T: TryFrom<W>>(&mut self, parser: Parser<W>) -> Option<T> {
        let start = self.window.cursor() + 1;
        // SAFETY: nothing is read while the text is in use.
        let text = unsafe { self.window.bytes() }.get(start.wrapping_sub(BEHIND)..)?;
        let (value, len) = parser(text.get(..std::mem::size_of::<Text>())?.try_into().ok()?)?;
        let value = T::try_from(value).ok()?;
        self.window.move_to(start + len);
        Some(value)
    }
}

pub trait Readable {
    #[track_caller]
    fn read(input: &mut Input) -> Self;
}
}
mod macros { // Reading by declaration, in proconio's grammar.
macro_rules! input {
    (@$from:ident) => {};
    (@$from:ident mut $name:tt: $($rest:tt)*) => { $crate::input!(@$from [mut $name] = $($rest)*); };
    (@$from:ident $name:tt: $($rest:tt)*) => { crate::algo::io::input!(@$from [$name] = $($rest)*); };
    (@$from:ident [$($name:tt)*] = $kind:tt $(, $($rest:tt)*)?) => {
        let $($name)* = crate::algo::io::read_value!(@$from $kind);
        crate::algo::io::input!(@$from $($($rest)*)?);
    };
    (@$from:ident [$($name:tt)*] = $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input!(@$from [$($name)*] = $kind, $($($rest)*)?);
    };
    (@$($rest:tt)*) => { ::std::compile_error!("write `name: type`, with commas between"); };
    (from $source:expr, $($rest:tt)*) => {
        let from = &mut $source;
        crate::algo::io::input!(@from $($rest)*);
    };
    ($($rest:tt)*) => { crate::algo::io::input!(from crate::algo::io::Input::stdin(), $($rest)*); };
}
pub(crate) mod __input { pub(crate) use input; }

macro_rules! read_value {
    (@$from:ident Usize1) => { $from.read::<usize>().checked_sub(1).expect("expected an index from 1, found 0") };
    (@$from:ident Isize1) => { $from.read::<isize>() - 1 };
    (@$from:ident Chars) => { $from.chars() };
    (@$from:ident Bytes) => { $from.word() };
    (@$from:ident [$kind:tt; $len:expr]) => {{
        let len = $len;
        (0..len).map(|_| crate::algo::io::read_value!(@$from $kind)).collect::<::std::vec::Vec<_>>()
    }};
    (@$from:ident [$kind:tt]) => { $crate::read_value!(@$from [$kind; $from.read::<usize>()]) };
    (@$from:ident [$kind:ty; $len:expr]) => { $crate::read_value!(@$from [$kind; $len]) };
    (@$from:ident ($($kind:tt),* $(,)?)) => { ($($crate::read_value!(@$from $kind),)*) };
    (@$from:ident ($($rest:tt)*)) => { $crate::read_value!(@$from {} $($rest)*,) };
    // In a tuple, each type of several tokens is made one.
    (@$from:ident {$($kind:tt)*} $(,)?) => { $crate::read_value!(@$from ($($kind),*)) };
    (@$from:ident {$($kind:tt)*} $next:tt, $($rest:tt)*) => { $crate::read_value!(@$from {$($kind)* $next} $($rest)*) };
    (@$from:ident {$($kind:tt)*} $next:ty, $($rest:tt)*) => { $crate::read_value!(@$from {$($kind)* $next} $($rest)*) };
    (@$from:ident $kind:ty) => { $from.read::<$kind>() };
    (from $source:expr, $($kind:tt)*) => {{
        let from = &mut $source;
        $crate::read_value!(@from $($kind)*)
    }};
    ($($kind:tt)*) => { $crate::read_value!(from $crate::Input::stdin(), $($kind)*) };
}
pub(crate) mod __read_value { pub(crate) use read_value; }
}
pub(crate) use self::__input::input;
pub(crate) use self::__read_value::read_value;
pub(crate) use self::macros::__input;
pub(crate) use self::macros::__read_value;
mod readable { // How values are read.
use super::{Input, Readable, digits};

macro_rules! read_integers {
    ($parser:ident: $($Integer:ty)*) => {$(
        impl Readable for $Integer {
            #[inline(always)]
            fn read(input: &mut Input) -> Self {
                match input.quick_integer(digits::$parser) {
                    Some(value) => value,
                    None => input.parse(stringify!($Integer)),
                }
            }
        }
    )*};
}
read_integers!(parse_u64: usize);
}
mod window { // The bytes that were read ahead of a stream.
use std::cell::UnsafeCell;
use std::io::{ErrorKind, Read};
use std::mem::ManuallyDrop;
use std::rc::Rc;
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

const BLOCK: usize = 1 << 16;

pub(super) static BEFORE_WAITING: OnceLock<fn()> = OnceLock::new();

#[derive(Default)]
pub(super) struct Window {
    bytes: UnsafeCell<Vec<u8>>,
    cursor: AtomicUsize,
}

impl Window {
    #[inline]
    pub fn of_stdin() -> Rc<Self> {
        thread_local!(static OWN: ManuallyDrop<Rc<Window>> = Default::default());
        OWN.with(|own| Rc::clone(own))
    }

    #[inline(always)]
    pub unsafe fn bytes(&self) -> &[u8] {
        unsafe { &*self.bytes.get() }
    }

    #[inline(always)]
    pub unsafe fn rest(&self) -> &[u8] {
        unsafe { &self.bytes()[self.cursor()..] }
    }

    #[inline(always)]
    pub fn cursor(&self) -> usize {
        self.cursor.load(Relaxed)
    }

    #[inline(always)]
    pub fn move_to(&self, cursor: usize) {
        self.cursor.store(cursor, Relaxed);
    }

    pub fn consume(&self, len: usize) {
        self.move_to(self.cursor() + len);
    }

    pub fn refill(&self, source: &mut dyn Read) -> bool {
        // SAFETY: no borrow of the bytes outlasts a refill, and `source` cannot reach this window.
        let bytes = unsafe { &mut *self.bytes.get() };
        bytes.drain(..self.cursor.swap(0, Relaxed));
        let kept = bytes.len();
        let start = if bytes.capacity() == 0 { 1 } else { kept };
        bytes.resize(start + bytes.capacity().clamp(1024, BLOCK), b'\n');
        let added = loop {
            match source.read(&mut bytes[start..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result.expect("cannot read"),
            }
        };
        bytes.truncate(start + added);
        start + added > kept
    }

    pub fn refill_from_stdin(&self) -> bool {
        static LAST_USED: Mutex<AtomicPtr<Window>> =
            Mutex::new(AtomicPtr::new(std::ptr::null_mut()));
        if let Some(flush) = BEFORE_WAITING.get() {
            flush();
        }
        let last_used = LAST_USED.lock().unwrap();
        // SAFETY: the windows of standard input are never freed, and are refilled only under this lock.
        unsafe {
            let last = last_used.swap(self as *const _ as _, Relaxed).as_ref();
            if let Some(last) = last.filter(|&last| !std::ptr::eq(last, self)) {
                let left = &last.bytes()[last.cursor.swap(last.bytes().len(), Relaxed)..];
                if !left.is_empty() {
                    (*self.bytes.get()).extend(left);
                    return true;
                }
            }
        }
        self.refill(&mut std::io::stdin())
    }
}
}

pub use input::{Input, Readable};
}

pub mod search { // Searches.
mod states { // Shortest paths over states that are never listed.
use crate::algo::algebra::Integer;
use crate::algo::graph::{Frontier, FrontierQueue, ShortestPaths};
use crate::algo::structures::HashTable;
use std::hash::Hash;

#[derive(Clone, Debug)]
pub struct StatePaths<S, W> {
    numbers: HashTable<S, usize>,
    routes: ShortestPaths<W>,
    goal: Option<usize>,
}

impl<S: Hash + Eq + Clone, W: Integer> StatePaths<S, W> {
    #[track_caller]
    fn search<F: Frontier<W>, I: IntoIterator<Item = (S, W)>>(
        sources: impl IntoIterator<Item = S>,
        mut moves: impl FnMut(&S) -> I,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Self {
        let (mut numbers, mut goal) = (HashTable::new(), None);
        let number = |numbers: &mut HashTable<S, usize>, state| {
            let next = numbers.len();
            *numbers.entry(state).or_insert(next)
        };
        let sources: Vec<_> =
            sources.into_iter().map(|state| number(&mut numbers, state)).collect();
        let routes = ShortestPaths::search::<F>(numbers.len(), sources, |from, search| {
            let state = &numbers.entries()[from].0;
            if is_goal(state) {
                goal = Some(from);
                return false;
            }
            for (to, cost) in moves(state) {
                search.step(number(&mut numbers, to), cost);
            }
            true
        });
        Self { numbers, routes, goal }
    }

    pub fn goal(&self) -> Option<(&S, W)> {
        Some((&self.numbers.entries()[self.goal?].0, self.routes.distance(self.goal?)?))
    }

    pub fn distance(&self, state: &S) -> Option<W> {
        self.routes.distance(*self.numbers.get(state)?)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&S, W)> {
        self.numbers.iter().filter_map(|(state, &at)| Some((state, self.routes.distance(at)?)))
    }
}

pub fn state_bfs<S: Hash + Eq + Clone, I: IntoIterator<Item = S>>(
    sources: impl IntoIterator<Item = S>,
    mut moves: impl FnMut(&S) -> I,
    is_goal: impl FnMut(&S) -> bool,
) -> StatePaths<S, usize> {
    StatePaths::search::<FrontierQueue<_>, _>(
        sources,
        |state| moves(state).into_iter().map(|to| (to, 1)),
        is_goal,
    )
}
}

pub use states::state_bfs;
}

pub mod structures { // Data structures.
mod collections { // Sets, maps, heaps and arrays.
pub(super) mod hash_table { // A quick hash map that no prepared input slows down.
use crate::algo::structures::seed::{fresh_seed, scramble};
use crate::algo::algebra::make_room;
use std::borrow::Borrow;
use std::hash::{Hash, Hasher};

#[derive(Clone)]
pub struct HashTable<K, V> {
    entries: Vec<(K, V)>,
    slots: Vec<(u32, u32)>,
    seed: u64,
}

impl<K: Hash + Eq, V> HashTable<K, V> {
    pub fn new() -> Self {
        Self { entries: Vec::new(), slots: vec![(0, 0); 8], seed: fresh_seed() }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn entries(&self) -> &[(K, V)] {
        &self.entries
    }

    #[inline]
    pub fn get<Q: Hash + Eq + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        self.probe(key).2.map(|index| &self.entries[index].1)
    }

    #[inline]
    pub fn entry(&mut self, key: K) -> TableEntry<'_, K, V> {
        let (hash, slot, index) = self.probe(&key);
        TableEntry { table: self, key, hash, slot, index }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&K, &V)> {
        self.entries.iter().map(|(key, value)| (key, value))
    }

    #[inline]
    fn hash(&self, key: &(impl Hash + ?Sized)) -> u32 {
        let mut hasher = Scrambler(self.seed);
        key.hash(&mut hasher);
        hasher.finish() as u32
    }

    #[inline]
    fn probe<Q: Hash + Eq + ?Sized>(&self, key: &Q) -> (u32, usize, Option<usize>)
    where
        K: Borrow<Q>,
    {
        let (hash, mask) = (self.hash(key), self.slots.len() - 1);
        let mut slot = hash as usize & mask;
        while let Some(index) = (self.slots[slot].1 as usize).checked_sub(1) {
            if self.slots[slot].0 == hash && self.entries[index].0.borrow() == key {
                return (hash, slot, Some(index));
            }
            slot = (slot + 1) & mask;
        }
        (hash, slot, None)
    }

    #[inline]
    fn occupy(&mut self, hash: u32, slot: usize, entry: (K, V)) -> usize {
        self.entries.push(entry);
        self.slots[slot] = (hash, self.len() as u32);
        if 2 * self.len() > self.slots.len() {
            self.grow();
        }
        self.len() - 1
    }

    #[cold]
    #[track_caller]
    fn grow(&mut self) {
        let mask = 2 * self.slots.len() - 1;
        assert!(u32::try_from(mask).is_ok(), "too many entries");
        make_room::<(u32, u32)>(mask + 1);
        let old = std::mem::replace(&mut self.slots, vec![(0, 0); mask + 1]);
        for taken in old.into_iter().filter(|slot| slot.1 != 0) {
            let mut slot = taken.0 as usize & mask;
            while self.slots[slot].1 != 0 {
                slot = (slot + 1) & mask;
            }
            self.slots[slot] = taken;
        }
    }
}

pub struct TableEntry<'a, K, V> {
    table: &'a mut HashTable<K, V>,
    key: K,
    hash: u32,
    slot: usize,
    index: Option<usize>,
}

impl<'a, K: Hash + Eq, V> TableEntry<'a, K, V> {
    #[inline]
    pub fn or_insert_with(self, make: impl FnOnce() -> V) -> &'a mut V {
        let Self { table, key, hash, slot, index } = self;
        let index = index.unwrap_or_else(|| table.occupy(hash, slot, (key, make())));
        &mut table.entries[index].1
    }

    pub fn or_insert(self, value: V) -> &'a mut V {
        self.or_insert_with(|| value)
    }
}

struct Scrambler(u64);

impl Hasher for Scrambler {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            // The length tells a short chunk from a longer one that ends in zeros.
            self.0 = scramble(self.0 ^ u64::from_le_bytes(word)).wrapping_add(chunk.len() as u64);
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}

impl<K: std::fmt::Debug, V: std::fmt::Debug> std::fmt::Debug for HashTable<K, V> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_map().entries(self.entries.iter().map(|(key, value)| (key, value))).finish()
    }
}
}
}
mod seed { // Randomness that no input can be made against.
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

pub(super) fn fresh_seed() -> u64 {
    RandomState::new().build_hasher().finish()
}

#[inline]
pub(super) fn scramble(x: u64) -> u64 {
    let fold = |x: u64, factor: u64| {
        let product = x as u128 * factor as u128;
        product as u64 ^ (product >> 64) as u64
    };
    // Odd factors with no pattern in their bits; the first is 2^64 over the golden ratio.
    fold(fold(x, 0x9e3779b97f4a7c15), 0xd1342543de82ef95)
}
}

pub use collections::hash_table::HashTable;
}
}
