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
    out.line(
        points
            .iter()
            .map(|&point| b'0' + u8::from(circle.locate(point) == Location::Boundary))
            .collect::<Vec<_>>(),
    );
}

#[allow(warnings)]
pub mod algo {
pub mod algebra { // Monoids.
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

pub fn large_vec<T>(capacity: usize) -> Vec<T> {
    make_room::<T>(capacity);
    let values = Vec::with_capacity(capacity);
    ask_for_huge_pages(&values);
    values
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

pub use memory::large_vec;
}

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
use crate::algo::io::{Input, Output, Readable, Writable};
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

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

    #[inline]
    pub fn cross(self, other: Self) -> i128 {
        i128::from(self.x) * i128::from(other.y) - i128::from(self.y) * i128::from(other.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<i64> for Point {
    type Output = Self;

    fn mul(self, factor: i64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Mul<Point> for i64 {
    type Output = Point;

    fn mul(self, point: Point) -> Point {
        point * self
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Point {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Readable for Point {
    fn read(input: &mut Input) -> Self {
        Self::new(input.read(), input.read())
    }
}

impl Writable for Point {
    fn write(&self, out: &mut Output) {
        out.print((self.x, self.y));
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
pub(super) fn parse_u8(text: &Text) -> Option<(u64, usize)> {
    match text[BEHIND..] {
        [digit @ b'0'..=b'9', 0..=b' ', ..] => Some(((digit - b'0').into(), 1)),
        _ => parse_u64(text),
    }
}

#[inline(always)]
pub(super) fn parse_i64(text: &Text) -> Option<(i64, usize)> {
    let sign_len = usize::from(text[BEHIND] == b'-');
    let (magnitude, len) = parse_magnitude(text, sign_len)?;
    // A product, since a branch on the sign cannot be predicted.
    Some((i64::try_from(magnitude).ok()? * (1 - 2 * sign_len as i64), len))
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

static FOUR_DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut n = 0;
    while n < 10_000 {
        table[n as usize] = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        n += 1;
    }
    table
};

pub(super) type Room = [std::mem::MaybeUninit<u8>];

#[inline(always)]
pub(super) fn put(bytes: &[u8], room: &mut Room) -> usize {
    // SAFETY: written bytes may stand for any.
    room[..bytes.len()].copy_from_slice(unsafe { &*(bytes as *const _ as *const _) });
    bytes.len()
}

#[inline(always)]
pub(super) fn format_eight(n: u64, width: u32, text: &mut Room) -> usize {
    let (high, low) = (FOUR_DIGITS[n as usize / 10_000], FOUR_DIGITS[n as usize % 10_000]);
    let digits = u64::from(high) | u64::from(low) << 32;
    let first_forced = 1 << (64 - 8 * width);
    let skipped = (digits | first_forced).trailing_zeros() / 8;
    put(&((digits | 0x3030_3030_3030_3030) >> (8 * skipped)).to_le_bytes(), text);
    8 - skipped as usize
}

#[inline(always)]
pub(super) fn format(n: u64, is_padded: bool, text: &mut Room) -> usize {
    const GROUP: u64 = 100_000_000;
    let len = if is_padded {
        format_eight(n / GROUP, 8, text)
    } else if n < GROUP {
        return format_eight(n, 1, text);
    } else if n < 10 * GROUP {
        put(&[b'0' + (n / GROUP) as u8], text)
    } else if n < GROUP * GROUP {
        format_eight(n / GROUP, 1, text)
    } else {
        let len = format_eight(n / GROUP / GROUP, 1, text);
        len + format_eight(n / GROUP % GROUP, 8, &mut text[len..])
    };
    len + format_eight(n % GROUP, 8, &mut text[len..])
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

    pub fn new(source: impl Read + 'a) -> Self {
        Self { window: Rc::default(), source: Some(Box::new(source)) }
    }

    #[inline(always)]
    #[track_caller]
    pub fn read<T: Readable>(&mut self) -> T {
        T::read(self)
    }

    #[inline]
    #[track_caller]
    pub fn vec<T: Readable>(&mut self, len: usize) -> Vec<T> {
        let mut values = crate::algo::algebra::large_vec(len);
        for _ in 0..len {
            values.push(self.read());
        }
        values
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
mod output { // Buffered printing.
use super::digits::{self, Room, put};
use super::window::BEFORE_WAITING;
use std::{cell::UnsafeCell, io::Write, mem::MaybeUninit, rc::Rc};

const CAPACITY: usize = 1 << 16;

const UNBUFFERED: usize = 256;

pub struct Output<'a>(Rc<UnsafeCell<Buffer<'a>>>);

#[repr(C)]
struct Buffer<'a> {
    sink: Box<dyn Write + 'a>,
    len: usize,
    sent: usize,
    bytes: [MaybeUninit<u8>; CAPACITY],
}

impl Buffer<'_> {
    #[cold]
    #[track_caller]
    fn send(&mut self, and_flush: bool) {
        let len = std::mem::take(&mut self.len);
        self.sent = self.sent.wrapping_add(len);
        // SAFETY: these bytes are written.
        let sent = self.sink.write_all(unsafe { &*(&self.bytes[..len] as *const _ as *const _) });
        let sent = sent.and_then(|()| if and_flush { self.sink.flush() } else { Ok(()) });
        if !std::thread::panicking() {
            sent.expect("cannot write");
        }
    }
}

// It is dropped, and so flushes, when its thread ends or calls `process::exit`.
thread_local!(static STDOUT: Output<'static> = {
    BEFORE_WAITING.get_or_init(|| || _ = STDOUT.try_with(|out| Output(out.0.clone()).flush()));
    Output::starting_at(0, std::io::stdout())
});

impl<'a> Output<'a> {
    pub fn stdout() -> Output<'static> {
        STDOUT.with(|out| Output(out.0.clone()))
    }

    pub fn new(sink: impl Write + 'a) -> Self {
        Self::starting_at(UNBUFFERED, sink)
    }

    fn starting_at(sent: usize, sink: impl Write + 'a) -> Self {
        let bytes = [MaybeUninit::uninit(); CAPACITY];
        Self(Rc::new(Buffer { sink: Box::new(sink), len: 0, sent, bytes }.into()))
    }

    #[inline(always)]
    fn buffer(&mut self) -> &mut Buffer<'a> {
        // SAFETY: only this thread has the buffer, and no caller prints a value while it holds it.
        unsafe { &mut *self.0.get() }
    }

    #[inline(always)]
    fn send_if_early(&mut self, before: usize) {
        if before < UNBUFFERED && self.printed() != before {
            self.buffer().send(false);
        }
    }

    #[inline(always)]
    pub fn print(&mut self, value: impl Writable) {
        let before = self.printed();
        value.write(self);
        self.send_if_early(before);
    }

    #[inline(always)]
    pub fn line(&mut self, value: impl Writable) {
        value.write(self);
        self.end_line();
    }

    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        let before = self.printed();
        for block in bytes.chunks(CAPACITY) {
            self.append(block);
        }
        self.send_if_early(before);
    }

    #[track_caller]
    pub fn flush(&mut self) {
        self.buffer().send(true);
    }

    #[inline(always)]
    pub(super) fn printed(&mut self) -> usize {
        self.buffer().sent.wrapping_add(self.buffer().len)
    }

    #[inline(always)]
    pub(super) fn spaced(&mut self, start: usize, value: impl Writable) {
        let before = self.printed();
        if before != start {
            self.byte(b' ');
        }
        value.write(self);
        if before != start && self.printed() == before.wrapping_add(1) {
            self.buffer().len = self.buffer().len.saturating_sub(1);
        }
    }

    #[inline(always)]
    fn write_in(&mut self, room: usize, fill: impl FnOnce(&mut Room) -> usize) {
        let buffer = self.buffer();
        let mut start = buffer.len;
        if start > CAPACITY - room {
            buffer.send(true);
            start = 0;
        }
        buffer.len = start + fill(&mut buffer.bytes[start..][..room]);
    }

    #[inline(always)]
    fn append(&mut self, bytes: &[u8]) {
        self.write_in(bytes.len(), |room| put(bytes, room));
    }

    #[inline(always)]
    pub(super) fn byte(&mut self, byte: u8) {
        self.append(&[byte]);
    }

    #[inline(always)]
    pub(super) fn minus_if(&mut self, is_negative: bool) {
        self.write_in(1, |room| put(b"-", room) * usize::from(is_negative));
    }

    #[inline(always)]
    fn end_line(&mut self) {
        self.byte(b'\n');
        if self.buffer().sent < UNBUFFERED {
            self.buffer().send(false);
        }
    }

    #[inline(always)]
    pub(super) fn integer(&mut self, n: u64) {
        self.write_in(
            24,
            #[inline(always)]
            |room| digits::format(n, false, room),
        );
    }

    pub(super) fn wide_integer(&mut self, n: u128) {
        const TWO_GROUPS: u128 = 10_000_000_000_000_000;
        if let Ok(n) = u64::try_from(n) {
            return self.integer(n);
        }
        self.wide_integer(n / TWO_GROUPS);
        self.write_in(24, |room| digits::format((n % TWO_GROUPS) as u64, true, room));
    }
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.bytes(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Output::flush(self);
        Ok(())
    }
}

impl Drop for Output<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}

pub trait Writable {
    fn write(&self, out: &mut Output);

    #[inline]
    #[track_caller]
    fn write_slice(values: &[Self], out: &mut Output)
    where
        Self: Sized,
    {
        let start = out.printed();
        values.iter().for_each(|value| out.spaced(start, value));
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
                match input.quick_integer(digits::$parser) {
                    Some(value) => value,
                    None => input.parse(stringify!($Integer)),
                }
            }
        }
    )*};
}
read_integers!(parse_u8: u8);
read_integers!(parse_u64: u64 usize);
read_integers!(parse_i64: i32 i64);

macro_rules! read_by_parsing {
    ($($Type:ty)*) => {$(
        impl Readable for $Type {
            fn read(input: &mut Input) -> Self {
                input.parse(stringify!($Type))
            }
        }
    )*};
}
read_by_parsing!(f64);

impl<T: Readable, const N: usize> Readable for [T; N] {
    #[inline]
    fn read(input: &mut Input) -> Self {
        // A loop, not a closure, so that a failure names the caller's line.
        let mut values = [(); N].map(|()| None);
        for value in &mut values {
            *value = Some(input.read());
        }
        values.map(Option::unwrap)
    }
}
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
mod writable { // How values are printed.
use super::{Output, Writable};

impl<T: Writable + ?Sized> Writable for &T {
    #[inline(always)]
    fn write(&self, out: &mut Output) {
        T::write(self, out);
    }
}

impl<T: Writable> Writable for [T] {
    #[inline]
    fn write(&self, out: &mut Output) {
        T::write_slice(self, out);
    }
}

impl<T: Writable, const N: usize> Writable for [T; N] {
    fn write(&self, out: &mut Output) {
        self[..].write(out);
    }
}

impl<T: Writable> Writable for Vec<T> {
    fn write(&self, out: &mut Output) {
        self[..].write(out);
    }
}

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
write_unsigned!(integer: u16 u32 u64 usize);
write_unsigned!(wide_integer: u128);

macro_rules! write_signed {
    ($print:ident: $($Signed:ty)*) => {$(
        impl Writable for $Signed {
            #[inline(always)]
            fn write(&self, out: &mut Output) {
                out.minus_if(*self < 0);
                out.$print(self.unsigned_abs() as _);
            }
        }
    )*};
}
write_signed!(integer: i8 i16 i32 i64 isize);
write_signed!(wide_integer: i128);

macro_rules! write_by_display {
    ($($Type:ty),*) => {$(
        impl Writable for $Type {
            fn write(&self, out: &mut Output) {
                out.bytes(self.to_string().as_bytes());
            }
        }
    )*};
}
write_by_display!(bool, f32, f64, std::fmt::Arguments<'_>);

impl Writable for str {
    #[inline]
    fn write(&self, out: &mut Output) {
        out.bytes(self.as_bytes());
    }
}

impl Writable for String {
    #[inline]
    fn write(&self, out: &mut Output) {
        out.bytes(self.as_bytes());
    }
}

impl Writable for char {
    #[inline]
    fn write(&self, out: &mut Output) {
        out.bytes(self.encode_utf8(&mut [0; 4]).as_bytes());
    }

    fn write_slice(word: &[char], out: &mut Output) {
        String::from_iter(word).write(out);
    }
}

impl Writable for u8 {
    #[inline(always)]
    fn write(&self, out: &mut Output) {
        out.integer((*self).into());
    }

    fn write_slice(word: &[u8], out: &mut Output) {
        let is_text = |&byte: &u8| byte >= b' ' || byte == b'\n';
        assert!(word.iter().all(is_text), "bytes print as text: for numbers, use `out.words(..)`");
        out.bytes(word);
    }
}

macro_rules! write_tuple {
    ($($Part:ident $index:tt),+) => {
        impl<$($Part: Writable),+> Writable for ($($Part),+) {
            #[inline]
            fn write(&self, out: &mut Output) {
                let start = out.printed();
                $(out.spaced(start, &self.$index);)+
            }
        }
    };
}
write_tuple!(A 0, B 1);
write_tuple!(A 0, B 1, C 2);
write_tuple!(A 0, B 1, C 2, D 3);
write_tuple!(A 0, B 1, C 2, D 3, E 4);
write_tuple!(A 0, B 1, C 2, D 3, E 4, F 5);
write_tuple!(A 0, B 1, C 2, D 3, E 4, F 5, G 6);
write_tuple!(A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7);
}

pub use input::{Input, Readable};
pub use output::{Output, Writable};
}

pub mod random { // Seeded random numbers, the same on every machine.
mod random { // Random values of many kinds, all made from one kind of choice.
use std::ops::{Bound, RangeBounds};

use super::Uniform;

pub trait Random {
    fn below(&mut self, bound: u64) -> u64;

    #[inline]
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

#[inline]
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

#[inline]
fn up_to<R: Random + ?Sized>(random: &mut R, last: u128) -> u128 {
    if last < u128::from(u64::MAX) {
        return random.below(last as u64 + 1).into();
    }
    up_to_wide(random, last)
}

fn up_to_wide<R: Random + ?Sized>(random: &mut R, last: u128) -> u128 {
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

    #[inline]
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
    #[inline]
    fn below(&mut self, bound: u64) -> u64 {
        assert!(bound > 0, "no number is below 0");
        let mut draw = || u128::from(self.next_u64()) * u128::from(bound);
        let mut product = draw();
        if (product as u64) < bound {
            while (product as u64) < bound.wrapping_neg() % bound {
                product = draw();
            }
        }
        (product >> 64) as u64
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

uniform!(u8 u64 usize i32 i64);
}

pub use random::Random;
pub use rng::Rng;
pub use uniform::Uniform;
}
}
