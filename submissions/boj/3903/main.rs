// Bundled by pasteup from crates/solutions/boj/3903/main.rs

// Jeju island: a circle of radius r fits if something is left when every side moves inwards by r.
// Binary search on r, with a half-plane intersection at each step. O(64 n log n).

use algo::geometry::{Line, RealPoint, half_plane_intersection};
use algo::io::{Decimals, Input, Output};
use algo::search::first_true_real;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    while let n @ 1.. = input.read::<usize>() {
        let corners: Vec<RealPoint> = input.vec(n);
        let sides = || (0..n).map(|i| Line::through(corners[i], corners[(i + 1) % n]));
        let too_large = |radius| {
            half_plane_intersection(sides().map(|side| side.shifted(radius)), 2e4).is_empty()
        };
        out.line(Decimals(first_true_real(0.0..=1e4, too_large).unwrap(), 6));
    }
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
mod number { // What generic code needs of a number.
use std::ops::Add;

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
bounded!(i64 u8 u64 usize);

impl Bounded for f64 {
    const LEAST: Self = f64::NEG_INFINITY;
    const GREATEST: Self = f64::INFINITY;
}
}

pub use memory::large_vec;
pub use number::Bounded;
}

pub mod geometry { // Geometry.
mod half_planes { // Polygons in real coordinates.
use super::real_point::EPSILON;
use super::{Line, RealPoint};
use std::collections::VecDeque;

pub fn half_plane_intersection(
    lines: impl IntoIterator<Item = Line>,
    reach: f64,
) -> Vec<RealPoint> {
    let square = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].map(|(x, y)| {
        Line { origin: RealPoint::default(), direction: RealPoint::new(x, y) }.shifted(-reach)
    });
    // Angles are taken from a slanted axis, so that rounding cannot part two level lines.
    let angle = |line: Line| (line.direction.angle() + 4.0) % std::f64::consts::TAU;
    let mut sorted: Vec<_> =
        lines.into_iter().chain(square).map(|line| (angle(line), line)).collect();
    sorted.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    sorted.dedup_by(|(_, line), (_, kept)| {
        let same_way = line.intersection(*kept).is_none();
        if same_way && kept.offset(line.origin) > 0.0 {
            *kept = *line;
        }
        same_way
    });
    // Corner i is where borders i and i + 1 meet.
    let (mut borders, mut corners) = (VecDeque::<Line>::new(), VecDeque::new());
    let cuts_off = |line: Line, corner: Option<&RealPoint>| {
        corner.is_some_and(|&at| line.offset(at) < EPSILON + rounding(at) + rounding(line.origin))
    };
    for (_, line) in sorted {
        while cuts_off(line, corners.back()) {
            corners.pop_back();
            borders.pop_back();
        }
        while cuts_off(line, corners.front()) {
            corners.pop_front();
            borders.pop_front();
        }
        if let Some(&last) = borders.back() {
            let Some(corner) = left_turn(last, line) else { return Vec::new() };
            corners.push_back(corner);
        }
        borders.push_back(line);
    }
    while corners.len() > 1 && cuts_off(borders[0], corners.back()) {
        corners.pop_back();
        borders.pop_back();
    }
    let closing = left_turn(borders[borders.len() - 1], borders[0]);
    closing.map_or(Vec::new(), |corner| corners.into_iter().chain([corner]).collect())
}

fn rounding(point: RealPoint) -> f64 {
    4.0 * f64::EPSILON * (point.x.abs() + point.y.abs())
}

fn left_turn(first: Line, second: Line) -> Option<RealPoint> {
    first.intersection(second).filter(|_| first.direction.cross(second.direction) > 0.0)
}
}
mod line { // Directed lines in real coordinates.
use super::RealPoint;
use super::real_point::EPSILON;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub origin: RealPoint,
    pub direction: RealPoint,
}

impl Line {
    #[track_caller]
    pub fn through(from: RealPoint, to: RealPoint) -> Self {
        assert!(from != to, "a line needs two different points");
        Self { origin: from, direction: (to - from).unit() }
    }

    pub fn offset(self, point: RealPoint) -> f64 {
        self.direction.cross(point - self.origin)
    }

    pub fn shifted(self, distance: f64) -> Self {
        Self { origin: self.origin + self.direction.perpendicular() * distance, ..self }
    }

    pub fn intersection(self, other: Self) -> Option<RealPoint> {
        let sine = self.direction.cross(other.direction);
        (sine.abs() > EPSILON / 1000.0)
            .then(|| self.origin + self.direction * (other.offset(self.origin) / sine))
    }
}
}
mod real_point { // Points with real coordinates.
use crate::algo::io::{Input, Readable};
use std::ops::{Add, Div, Mul, Sub};

pub(super) const EPSILON: f64 = 1e-9;

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct RealPoint {
    pub x: f64,
    pub y: f64,
}

impl RealPoint {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn angle(self) -> f64 {
        self.y.atan2(self.x)
    }

    pub fn unit(self) -> Self {
        self / self.length()
    }

    pub fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl Add for RealPoint {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for RealPoint {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for RealPoint {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Div<f64> for RealPoint {
    type Output = Self;

    fn div(self, divisor: f64) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

impl Readable for RealPoint {
    fn read(input: &mut Input) -> Self {
        Self::new(input.read(), input.read())
    }
}
}

pub use half_planes::half_plane_intersection;
pub use line::Line;
pub use real_point::RealPoint;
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
mod formats { // Floats with a chosen number of decimals.
use super::{Output, Writable};

#[derive(Clone, Copy, Debug)]
pub struct Decimals(pub f64, pub usize);

impl Writable for Decimals {
    fn write(&self, out: &mut Output) {
        let Self(value, decimals) = *self;
        if decimals <= 15 && value.abs() < 1e15 {
            // Exactly: the magnitude is the mantissa over 2^shift, and a tie goes to the even side.
            let bits = value.abs().to_bits();
            let (unit, shift) = (10u64.pow(decimals as u32), (1075 - (bits >> 52)).min(120));
            let scaled = u128::from(bits & ((1 << 52) - 1) | 1 << 52) * u128::from(unit);
            let rounded = (scaled + (1 << (shift - 1)) - 1 + (scaled >> shift & 1)) >> shift;
            if let Ok(rounded) = u64::try_from(rounded) {
                out.bytes(if value < 0.0 && rounded > 0 { b"-" } else { b"" });
                out.integer(rounded / unit);
                if decimals > 0 {
                    out.fraction(unit + rounded % unit);
                }
                return;
            }
        }
        let text = format!("{:.*}", self.1, self.0);
        let is_zero = text.bytes().all(|byte| b"-0.".contains(&byte));
        out.bytes(if is_zero { text.trim_start_matches('-') } else { &text }.as_bytes());
    }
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

    pub(super) fn fraction(&mut self, n: u64) {
        self.write_in(24, |room| {
            let len = digits::format(n, false, room);
            put(b".", room);
            len
        });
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
                match input.quick_integer(digits::$parser) {
                    Some(value) => value,
                    None => input.parse(stringify!($Integer)),
                }
            }
        }
    )*};
}
read_integers!(parse_u64: usize);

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

pub use formats::Decimals;
pub use input::{Input, Readable};
pub use output::{Output, Writable};
}

pub mod search { // Searches.
mod binary { // Binary search on the answer.
use crate::algo::algebra::Bounded;
use std::ops::{Add, Bound, RangeBounds, RangeInclusive, Shr, Sub};

pub trait Bisectable:
    Bounded + Ord + From<bool> + Add<Output = Self> + Sub<Output = Self> + Shr<u32, Output = Self>
{
}

macro_rules! bisectable {
    ($($integer:ty)*) => { $(impl Bisectable for $integer {})* };
}
bisectable!(i64 u8 u64 usize);

#[inline]
pub fn first_true<T: Bisectable>(
    range: impl RangeBounds<T>,
    mut holds: impl FnMut(T) -> bool,
) -> Option<T> {
    let (first, last) = ends(&range)?;
    let (zero, one) = (T::from(false), T::from(true));
    let (mut low, mut high) = (first, last);
    let open_below = first == T::LEAST && first < zero;
    let is_open = open_below || last >= T::GREATEST - one;
    let doubled = |x: T| T::checked_sum(x, x);
    // First find a bound for each open side, and come to where `low + high` cannot overflow.
    let mut step = one;
    while low < high {
        let probe = match (is_open && low == first, is_open && high == last) {
            (true, true) if open_below => zero,
            (true, false) => T::checked_sum(high, zero - step).unwrap_or(low),
            (_, true) => T::checked_sum(low, step - one).unwrap_or(high),
            _ if doubled(low).and(doubled(high)).is_some() => break,
            _ => (low >> 1) + (high >> 1),
        };
        let probe = probe.min(high - one);
        (low, high) = if holds(probe) { (low, probe) } else { (probe + one, high) };
        step = doubled(step).unwrap_or(step);
    }
    while low < high {
        let middle = (low + high) >> 1;
        (low, high) = if holds(middle) { (low, middle) } else { (middle + one, high) };
    }
    (high < last || holds(last)).then_some(high)
}

fn ends<T: Bisectable>(range: &impl RangeBounds<T>) -> Option<(T, T)> {
    let low = match range.start_bound() {
        Bound::Included(&low) => low,
        Bound::Excluded(&before) => (before < T::GREATEST).then(|| before + T::from(true))?,
        Bound::Unbounded => T::LEAST,
    };
    let high = match range.end_bound() {
        Bound::Included(&high) => high,
        Bound::Excluded(&after) => (after > T::LEAST).then(|| after - T::from(true))?,
        Bound::Unbounded => T::GREATEST,
    };
    (low <= high).then_some((low, high))
}

#[track_caller]
pub fn first_true_real(
    range: RangeInclusive<f64>,
    mut holds: impl FnMut(f64) -> bool,
) -> Option<f64> {
    let (low, high) = range.into_inner();
    assert!(!low.is_nan() && !high.is_nan(), "{low} to {high} is not a range");
    // With the lower bits of negatives flipped, floats are in the order of their bit patterns.
    let flip = |bits: i64| if bits < 0 { bits ^ i64::MAX } else { bits };
    let real = |rank: i64| f64::from_bits(flip(rank) as u64);
    let ranks = flip(low.to_bits() as i64)..=flip(high.to_bits() as i64);
    first_true(ranks, |rank| holds(real(rank))).map(real)
}
}

pub use binary::first_true_real;
}
}
