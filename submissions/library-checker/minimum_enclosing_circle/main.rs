// Bundled by pasteup from crates/solutions/library-checker/minimum_enclosing_circle/main.rs

// Minimum Enclosing Circle: taken in random order, the i-th point changes the circle with
// probability 3/i at most. A determinant tells exactly what is on it. Expected O(N).

use algo::geometry::{ExactCircle, Location, Point};
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let points: Vec<Point> = input.vec(n);
    let circle = ExactCircle::enclosing(&points);
    out.text(
        points
            .iter()
            .map(|&point| b'0' + u8::from(circle.locate(point) == Location::Boundary))
            .collect::<Vec<_>>(),
    );
}

#[allow(warnings)]
pub mod algo {
pub mod geometry { // Geometry.
mod enclosing_circle { // The smallest circle around some points, by Welzl's randomised method.
use super::{Location, Point};
use crate::algo::random::{Random, Rng};

#[derive(Clone, Copy, Debug)]
pub struct ExactCircle {
    on_border: (Point, Point, Option<Point>),
    equation: [i128; 3],
}

impl ExactCircle {
    fn new(a: Point, b: Point, c: Option<Point>) -> Self {
        let u = b - a;
        let equation = c.map_or([u.x.into(), u.y.into(), 1], |c| {
            let v = c - a;
            let mixed =
                |of_u: i64, of_v: i64| u.dot(u) * i128::from(of_v) - v.dot(v) * i128::from(of_u);
            [mixed(u.y, v.y), -mixed(u.x, v.x), u.cross(v)].map(|it| it * u.cross(v).signum())
        });
        Self { on_border: (a, b, c), equation }
    }

    #[track_caller]
    pub fn enclosing(points: &[Point]) -> Self {
        smallest(points, Self::new, |circle, point| circle.locate(point) != Location::Outside)
    }

    #[inline]
    pub fn locate(self, point: Point) -> Location {
        let ([of_x, of_y, of_square], at) = (self.equation, point - self.on_border.0);
        let depth = of_x * i128::from(at.x) + of_y * i128::from(at.y) - of_square * at.dot(at);
        [Location::Outside, Location::Boundary, Location::Inside][(depth.signum() + 1) as usize]
    }
}

#[track_caller]
fn smallest<P: Copy, C>(
    points: &[P],
    circle_on: impl Fn(P, P, Option<P>) -> C,
    holds: impl Fn(&C, P) -> bool,
) -> C {
    assert!(!points.is_empty(), "there is no point to enclose");
    let mut points = points.to_vec();
    Rng::new(points.len() as u64).shuffle(&mut points);
    // A point outside the circle of those before it is on the border of the next circle.
    let mut circle = circle_on(points[0], points[0], None);
    for (i, &a) in points.iter().enumerate() {
        if holds(&circle, a) {
            continue;
        }
        circle = circle_on(a, a, None);
        for (j, &b) in points[..i].iter().enumerate() {
            if holds(&circle, b) {
                continue;
            }
            circle = circle_on(a, b, None);
            for &c in &points[..j] {
                if !holds(&circle, c) {
                    circle = circle_on(a, b, Some(c));
                }
            }
        }
    }
    circle
}
}
mod point { // Points, which serve as vectors too.
use crate::algo::io::{Input, Readable};
use std::ops::Sub;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

impl Point {
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    pub fn dot(self, other: Self) -> i128 {
        i128::from(self.x) * i128::from(other.x) + i128::from(self.y) * i128::from(other.y)
    }

    pub fn cross(self, other: Self) -> i128 {
        i128::from(self.x) * i128::from(other.y) - i128::from(self.y) * i128::from(other.x)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Readable for Point {
    fn read(input: &mut Input) -> Self {
        Self::new(input.read(), input.read())
    }
}
}
mod polygon { // The area and the inside of a simple polygon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Location {
    Inside,
    Boundary,
    Outside,
}
}

pub use enclosing_circle::ExactCircle;
pub use point::Point;
pub use polygon::Location;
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

    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        for block in bytes.chunks(CAPACITY) {
            self.room(block.len()).copy_from_slice(block);
            self.len += block.len();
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

    pub fn text(&mut self, bytes: impl AsRef<[u8]>) {
        self.bytes(bytes.as_ref());
        self.byte(b'\n');
    }
}

impl Drop for Output<'_> {
    fn drop(&mut self) {
        self.flush();
    }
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
read_integers!(parse_u64: i64 usize);
}

pub use input::{Input, Readable};
pub use output::Output;
}

pub mod random { // Seeded random numbers, the same on every machine.
mod random { // Random values of many kinds, all made from one kind of choice.
use std::ops::{Bound, RangeBounds};

use super::Uniform;

pub trait Random {
    fn below(&mut self, bound: u64) -> u64;

    fn range<T: Uniform>(&mut self, range: impl RangeBounds<T>) -> T {
        let (first, last) = ranks(&range).expect("the range to draw from is empty");
        T::from_rank(first + up_to(self, last - first))
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in 0..items.len().saturating_sub(1) {
            items.swap(place, self.range(place..items.len()));
        }
    }
}

fn ranks<T: Uniform>(range: &impl RangeBounds<T>) -> Option<(u128, u128)> {
    let first = match range.start_bound() {
        Bound::Included(start) => start.rank(),
        Bound::Excluded(start) => start.rank().checked_add(1)?,
        Bound::Unbounded => 0,
    };
    let last = match range.end_bound() {
        Bound::Included(end) => end.rank(),
        Bound::Excluded(end) => end.rank().checked_sub(1)?,
        Bound::Unbounded => T::LAST_RANK,
    };
    (first <= last).then_some((first, last))
}

fn up_to<R: Random + ?Sized>(random: &mut R, last: u128) -> u128 {
    if last < u128::from(u64::MAX) {
        return random.below(last as u64 + 1).into();
    }
    loop {
        let number = (up_to(random, last >> 32) << 32) | u128::from(random.below(1 << 32));
        if number <= last {
            return number;
        }
    }
}
}
mod rng { // The SplitMix64 generator.
use std::hash::{BuildHasher, Hasher};

use super::Random;

#[derive(Clone, Debug)]
pub struct Rng {
    state: u64,
}

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    pub fn next_u64(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.state;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ (bits >> 31)
    }
}

impl Random for Rng {
    #[track_caller]
    fn below(&mut self, bound: u64) -> u64 {
        assert!(bound > 0, "no number is below 0");
        loop {
            // The high word of the product is the answer; the low word shows when it is biased.
            let product = u128::from(self.next_u64()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as u64;
            }
        }
    }
}
}
mod uniform { // The integer types that can be drawn from a range.
pub trait Uniform: Copy {
    const LAST_RANK: u128;

    fn rank(self) -> u128;

    fn from_rank(rank: u128) -> Self;
}

macro_rules! uniform {
    ($($type:ty)*) => {$(
        impl Uniform for $type {
            const LAST_RANK: u128 = u128::MAX >> (128 - <$type>::BITS);

            fn rank(self) -> u128 {
                (self as u128).wrapping_sub(<$type>::MIN as u128)
            }

            fn from_rank(rank: u128) -> Self {
                rank.wrapping_add(<$type>::MIN as u128) as $type
            }
        }
    )*};
}

uniform!(usize);
}

pub use random::Random;
pub use rng::Rng;
pub use uniform::Uniform;
}
}
