// Bundled by pasteup from crates/solutions/boj/12100/main.rs

// 2048 (Easy): the largest tile after at most five moves.
//
// Search the 4^5 move sequences depth first. Turning or mirroring the board changes no answer, so a
// move reads the lines in its direction and writes them as rows. A tile at most doubles in a move,
// so with k moves left only tiles of at least target / 2^k can be part of the next target, twice
// the best so far, and the least of those only if they merge at once. A move is made only if they
// add up to the target. For the last move that test is the answer. O(4^5 · N²) at worst.

use algo::grid::Grid;
use algo::io::input;

/// At most 1,024 at the start, and so 32,768 at the end. An empty cell is 0.
type Tile = u16;

/// Slides the tiles of `line` to the start of an empty `row`. Equal neighbours merge, those nearest
/// the wall first, and once.
fn slide<'a>(line: impl Iterator<Item = &'a Tile>, row: &mut [Tile]) {
    // The last tile is held until the next one shows whether it merges. A branch on that could not
    // be predicted.
    let (mut placed, mut held) = (0, 0);
    for &tile in line.filter(|&&tile| tile != 0) {
        placed -= usize::from(tile == held);
        held = if tile == held { 0 } else { tile };
        row[placed] = tile + (tile - held);
        placed += 1;
    }
}

/// Counts the pairs of `tile` with nothing between them, in the rows and in the columns.
fn pairs(board: &Grid<Tile>, tile: Tile) -> [u32; 2] {
    let (n, tiles) = (board.width(), board.cells());
    let is_next = |line: &[Tile], step| {
        line.iter().step_by(step).skip(1).find(|&&other| other != 0) == Some(&tile)
    };
    // With no early exit, this goes in vectors.
    let has_tile = |row: &[Tile]| row.iter().fold(false, |has, &other| has | (other == tile));
    let mut pairs = [0, 0];
    for (i, row) in board.rows().enumerate().filter(|(_, row)| has_tile(row)) {
        for j in (0..n).filter(|&j| row[j] == tile) {
            pairs[0] += u32::from(is_next(&row[j..], 1));
            pairs[1] += u32::from(is_next(&tiles[i * n + j..], n));
        }
    }
    pairs
}

fn search(board: &Grid<Tile>, moves: u32, best: &mut Tile) {
    let (n, tiles) = (board.width(), board.cells());
    *best = tiles.iter().copied().fold(*best, Tile::max);
    if moves == 1 {
        *best <<= u32::from(pairs(board, *best) != [0, 0]);
        return;
    }
    let (target, least) = (2 * u32::from(*best), (*best >> (moves - 1)).max(1));
    let larger: u32 = tiles.iter().map(|&tile| if tile > least { tile.into() } else { 0 }).sum();
    let pairs = if larger < target { pairs(board, least) } else { [0, 0] };
    for direction in 0..4 {
        if larger + pairs[direction / 2] * 2 * u32::from(least) < target {
            continue;
        }
        let mut moved = Grid::filled(n, n, 0);
        for i in 0..n {
            let (row, column) = (board.row(i).iter(), (0..n).map(|j| &tiles[j * n + i]));
            match direction {
                0 => slide(row, moved.row_mut(i)),
                1 => slide(row.rev(), moved.row_mut(i)),
                2 => slide(column, moved.row_mut(i)),
                _ => slide(column.rev(), moved.row_mut(i)),
            }
        }
        search(&moved, moves - 1, best);
    }
}

fn main() {
    input! { n: usize, rows: [[Tile; n]; n] }
    let mut best = 0;
    search(&Grid::from_rows(rows), 5, &mut best);
    println!("{best}");
}

#[allow(warnings)]
pub mod algo {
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
read_integers!(parse_u64: u16 usize);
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
}
