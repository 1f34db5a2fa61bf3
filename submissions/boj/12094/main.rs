// Bundled by pasteup from crates/solutions/boj/12094/main.rs

// 2048 (Hard): the largest tile after at most ten moves.
//
// The 4^10 sequences are too many to try, so the search leans on cuts, each of which is always true.
// With k moves left, the tiles of at least target / 2^k must add up to the target. A move that
// changes nothing is skipped. After a move that merges nothing, so is another on the same axis,
// which could have been made in its place. A move slides all columns at once, a row of bytes to a
// vector. O(4^10 · N²) at worst.

#[cfg(target_arch = "x86_64")]
mod avx2 {
//! A row in one AVX2 register.

use crate::row::{Cells, MAX_SIDE, Row};
use std::arch::x86_64::*;

/// One exists only on a processor with AVX2: the first comes from `detect`, and the others from it.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(__m256i);

impl Avx2 {
    pub fn detect() -> Option<Self> {
        // SAFETY: any 32 bytes are a vector.
        let empty = unsafe { std::mem::transmute::<Cells, __m256i>([0; MAX_SIDE]) };
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt"))
            .then_some(Self(empty))
    }

    /// Interleaves the cells of two rows, in each half apart.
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

    /// Two perfect shuffles of 16 rows, each of which interleaves row i with row i + 8.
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
//! A board on which all columns move at once.
//!
//! A mirrored or transposed board has the same future, and so has one with empty rows taken off
//! its edge. So every move is made upwards, on a board that was turned to suit and is never turned
//! back.

use crate::row::{MAX_SIDE, Row};

#[derive(Clone)]
pub(crate) struct Board<R> {
    /// Empty outside `height` by `width`.
    pub rows: [R; MAX_SIDE],
    pub height: usize,
    pub width: usize,
}

/// What a move did.
pub(crate) struct Outcome {
    pub merged: bool,
    pub made_target: bool,
}

impl<R: Row> Board<R> {
    #[inline(always)]
    fn full_of(&self, exponent: u8) -> R {
        self.rows[0].with([exponent; MAX_SIDE])
    }

    /// How many tiles with this exponent a move up or down leaves unmerged.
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

    /// Whether a tile has a gap above it.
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

    /// The first half of a move, up or else down: merges tiles, but leaves gaps between them.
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

    /// The second half of a move: closes the gaps in each column.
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
//! Operations on all the cells of a row at once, and their plain version.

pub(crate) const MAX_SIDE: usize = 32;

/// The exponents of a row's tiles, with 0 for an empty cell.
pub(crate) type Cells = [u8; MAX_SIDE];

/// A row as the processor holds it. A mask has 255 in the cells that it picks, and 0 in the others.
pub(crate) trait Row: Copy {
    /// Another row of this kind.
    fn with(self, cells: Cells) -> Self;

    /// The mask of the cells in which the two agree.
    fn equals(self, other: Self) -> Self;

    /// With `self` as a mask: `picked` in its cells, and `other` elsewhere.
    fn choose(self, picked: Self, other: Self) -> Self;

    /// With `self` as a mask: `other` outside its cells, and 0 in them.
    fn clear(self, other: Self) -> Self;

    /// With `self` as a mask: `other` with 1 more in its cells.
    fn increment(self, other: Self) -> Self;

    /// With `self` as a mask: a bit for each cell.
    fn bits(self) -> u32;

    /// Exchanges rows and columns.
    fn transpose(from: &[Self; MAX_SIDE], to: &mut [Self; MAX_SIDE]);

    /// Calls `work`, compiled for the instructions that these rows need.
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
//! Depth-first search over the moves, cut only where the target cannot be made any more.
//!
//! A tile at most doubles in a move. So with k moves left, only tiles of at least target / 2^k can
//! be part of the target, and they must add up to it. What they have over it is the slack. A move
//! uses up slack by each tile of the least useful size that it leaves unmerged.

use crate::board::Board;
use crate::row::{Cells, MAX_SIDE, Row};
use algo::grid::Grid;

/// Returns the largest tile that at most `moves` moves can make, or 0 on an empty board. A cell
/// is 0 or a tile. A tile merges once in a move, and those nearest the wall merge first.
///
/// It makes O(4^moves) moves at worst; the bounds mostly save the last two levels.
///
/// # Panics
/// If a side is over 32, or a tile is not a power of two from 2 up.
pub fn largest_tile(board: &Grid<u32>, moves: u8) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Some(row) = crate::avx2::Avx2::detect() {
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
    /// The exponent of the tile to make.
    target: u8,
    moves: u8,
    slack: u64,
}

impl Goal {
    /// Moves along the columns are tried only if `same_axis`. Each move takes two `spare` boards.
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


use crate::algo;
}

use algo::grid::Grid;
use algo::io::Input;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let board = Grid::from_fn(n, n, |_, _| input.read());
    println!("{}", search::largest_tile(&board, 10));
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
    #[inline]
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

    #[track_caller]
    pub fn row(&self, row: usize) -> &[T] {
        assert!(row < self.height, "row {row} is outside the grid");
        &self.cells[row * self.width..][..self.width]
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
read_integers!(parse_u64: u32 usize);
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
