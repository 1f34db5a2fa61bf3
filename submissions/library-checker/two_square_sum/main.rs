// Bundled by pasteup from crates/solutions/library-checker/two_square_sum/main.rs

// All ways to write N as a sum of two squares.
//
// Each prime that is 1 modulo 4 splits into two Gaussian primes; choose how many of each.
// O(N^(1/4)) a case, and the output.

use algo::io::{Input, Output};
use algo::number::two_square_sums;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let pairs = two_square_sums(input.read());
        out.line(pairs.len());
        out.lines(pairs);
    }
}

#[allow(warnings)]
pub mod algo {
pub mod algebra { // Monoids.
mod integer { // The built-in integers, for code that serves them all.
use super::{Bounded, Monoid, Ring};
use std::marker::PhantomData;
use std::ops::{Div, Rem};

pub trait Integer:
    Ring + Bounded + Ord + Div<Output = Self> + Rem<Output = Self> + TryFrom<u128>
{
    fn magnitude_of(value: Self) -> u128;

    #[inline]
    #[track_caller]
    fn widen(value: Self) -> u64 {
        let wide = u64::try_from(Self::magnitude_of(value)).ok().filter(|_| value >= Self::zero());
        wide.expect("the number must be from 0 to u64::MAX")
    }

    #[inline]
    #[track_caller]
    fn narrow(value: u64) -> Self {
        Self::try_from(value.into()).ok().expect("the result overflows: use a wider type")
    }
}

macro_rules! integers {
    ($($T:ty)*) => {$(
        impl Integer for $T {
            #[inline]
            fn magnitude_of(value: Self) -> u128 {
                value.abs_diff(0) as u128
            }
        }
    )*};
}
integers!(u64);

#[derive(Clone, Debug)]
pub struct Gcd<T>(PhantomData<T>);

impl<T: Integer> Monoid for Gcd<T> {
    type Value = T;
    #[inline]
    #[track_caller]
    fn combine(left: &T, right: &T) -> T {
        let (mut a, mut b) = (T::magnitude_of(*left), T::magnitude_of(*right));
        while (a | b) >> 64 != 0 && b != 0 {
            (a, b) = (b, a % b);
        }
        let divisor = if b == 0 { a } else { binary_gcd(a as u64, b as u64).into() };
        let Ok(divisor) = T::try_from(divisor) else { panic!("the gcd {divisor} overflows") };
        divisor
    }
}

fn binary_gcd(mut a: u64, mut b: u64) -> u64 {
    if a == 0 || b == 0 {
        return a | b;
    }
    let twos = (a | b).trailing_zeros();
    a >>= a.trailing_zeros();
    while b != 0 {
        b >>= b.trailing_zeros();
        (a, b) = (a.min(b), a.abs_diff(b));
    }
    a << twos
}
}
mod monoid { // The traits of an associative operation.
pub trait Monoid {
    type Value: Clone;

    fn combine(left: &Self::Value, right: &Self::Value) -> Self::Value;
}
}
mod number { // What generic code needs of a number.
use std::ops::{Add, AddAssign, Mul, MulAssign, Sub, SubAssign};

pub trait Zero {
    fn zero() -> Self;
}

pub trait One {
    fn one() -> Self;
}

pub trait Bounded: Copy + PartialOrd {
    const LEAST: Self;
    const GREATEST: Self;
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
unsigned_zero!(u64);

macro_rules! one {
    ($($T:ty)*) => {$(
        impl One for $T {
            #[inline]
            fn one() -> Self {
                1 as $T
            }
        }
    )*};
}
one!(u64);

macro_rules! ring {
    ($($T:ty)*) => {$(
        impl Ring for $T {
        }
    )*};
}
ring!(u64);

macro_rules! bounded {
    ($($T:ty)*) => {$(
        impl Bounded for $T {
            const LEAST: Self = <$T>::MIN;
            const GREATEST: Self = <$T>::MAX;
        }
    )*};
}
bounded!(u64);

impl<A: Bounded, B: Bounded> Bounded for (A, B) {
    const LEAST: Self = (A::LEAST, B::LEAST);
    const GREATEST: Self = (A::GREATEST, B::GREATEST);
}
}

pub use integer::{Gcd, Integer};
pub use monoid::Monoid;
pub use number::{Bounded, Ring};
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
    pub fn line(&mut self, value: impl Writable) {
        value.write(self);
        self.end_line();
    }

    #[inline]
    pub fn lines(&mut self, values: impl IntoIterator<Item = impl Writable>) {
        values.into_iter().for_each(|value| self.line(value));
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
read_integers!(parse_u64: u64 usize);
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
write_unsigned!(integer: u64 usize);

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
}

pub use input::{Input, Readable};
pub use output::{Output, Writable};
}

pub mod number { // Number theory on 64-bit integers.
mod congruences { // Arithmetic under a 64-bit modulus, and the Chinese remainder theorem.
#[inline]
#[track_caller]
pub fn mul_mod(a: u64, b: u64, modulus: u64) -> u64 {
    match a.checked_mul(b) {
        Some(product) => product % modulus,
        None => (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64,
    }
}
}
mod elliptic { // Lenstra's search for factors on elliptic curves.
use super::{gcd, montgomery::Montgomery};

const SMALL_FACTORS: [u64; 4] =
    [9419588158802421600, 857365610713755906, 1653504817691384570, 3118293281726405887];

const STRIDE: u64 = 2 * 3 * 5 * 7;
const STRIDES: usize = 24;

#[derive(Clone, Copy)]
struct Point {
    x: u64,
    z: u64,
}

struct Curve {
    ring: Montgomery,
    shape: (u64, u64),
}

pub(super) fn divisor_by_curve(n: u64, seed: u64) -> u64 {
    // Suyama's curves, whose orders are multiples of 12.
    let ring = Montgomery::new(n);
    let (u, v) = ((seed + 6).pow(2) - 5, 4 * (seed + 6));
    let cube_times = |x: u64, y: u64| ring.multiply(ring.power(ring.encode(x), 3), ring.encode(y));
    let curve = Curve {
        ring,
        shape: (ring.subtract(0, cube_times(u - v, 3 * u + v)), cube_times(u, 16 * v)),
    };
    let start = Point { x: cube_times(u, 1), z: cube_times(v, 1) };
    let point = SMALL_FACTORS.into_iter().fold(start, |point, k| curve.multiple(point, k));
    match gcd(point.z, n) {
        1 => gcd(curve.collisions(point), n),
        divisor => divisor,
    }
}

impl Curve {
    #[inline]
    fn doubled(&self, Point { x, z }: Point) -> Point {
        let (ring, (numerator, denominator)) = (self.ring, self.shape);
        let [plus, minus] = [ring.add(x, z), ring.subtract(x, z)].map(|it| ring.multiply(it, it));
        let (cross, scaled) = (ring.subtract(plus, minus), ring.multiply(minus, denominator));
        let z = ring.multiply(cross, ring.add(scaled, ring.multiply(cross, numerator)));
        Point { x: ring.multiply(plus, scaled), z }
    }

    #[inline]
    fn sum(&self, a: Point, b: Point, difference: Point) -> Point {
        let ring = self.ring;
        let crossed =
            |a: Point, b: Point| ring.multiply(ring.subtract(a.x, a.z), ring.add(b.x, b.z));
        let square_times = |it: u64, by: u64| ring.multiply(ring.multiply(it, it), by);
        let (first, second) = (crossed(a, b), crossed(b, a));
        let x = square_times(ring.add(first, second), difference.z);
        Point { x, z: square_times(ring.subtract(first, second), difference.x) }
    }

    fn multiple(&self, point: Point, k: u64) -> Point {
        // The multiples j and j + 1, where j is the leading bits of k.
        let mut pair = [point, self.doubled(point)];
        for bit in (0..k.ilog2()).rev().map(|bit| (k >> bit) as usize % 2) {
            pair[1 - bit] = self.sum(pair[0], pair[1], point);
            pair[bit] = self.doubled(pair[bit]);
        }
        pair[0]
    }

    fn collisions(&self, point: Point) -> u64 {
        let (ring, twice) = (self.ring, self.doubled(point));
        let (mut near, mut before, mut odd) = (Vec::new(), point, point);
        for j in (1..STRIDE / 2).step_by(2) {
            near.extend((j % 3 != 0 && j % 5 != 0 && j % 7 != 0).then_some(odd));
            (before, odd) = (odd, self.sum(odd, twice, before));
        }
        let stride = self.doubled(odd);
        let (mut far, mut next, mut product) = (stride, self.doubled(stride), 1);
        for _ in 0..STRIDES {
            for near in &near {
                let gap = ring.subtract(ring.multiply(far.x, near.z), ring.multiply(near.x, far.z));
                product = ring.multiply(product, gap);
            }
            (far, next) = (next, self.sum(next, stride, far));
        }
        product
    }
}
}
mod euclid { // Euclid's algorithm and what it gives.
use crate::algo::algebra::{Gcd, Integer, Monoid};

#[inline]
#[track_caller]
pub fn gcd<T: Integer>(a: T, b: T) -> T {
    Gcd::combine(&a, &b)
}

pub fn extended_gcd(a: u64, b: u64) -> (u64, i64, i64) {
    let (mut this, mut next) = ((a, 1i64, 0i64), (b, 0, 1));
    while next.0 != 0 {
        // Only the last pair of coefficients can wrap, and it is not returned.
        let quotient = (this.0 / next.0) as i64;
        let step = |this: i64, next: i64| this.wrapping_sub(quotient.wrapping_mul(next));
        (this, next) = (next, (this.0 % next.0, step(this.1, next.1), step(this.2, next.2)));
    }
    this
}

#[track_caller]
pub fn inv_mod(value: u64, modulus: u64) -> Option<u64> {
    let (divisor, x, _) = extended_gcd(value % modulus, modulus);
    (divisor == 1).then(|| if x < 0 { modulus - x.unsigned_abs() } else { x as u64 })
}
}
mod factorize { // Prime factors by elliptic curves and Pollard's rho.
use super::{elliptic::divisor_by_curve, floor_root, gcd, is_prime, montgomery::Montgomery};
use crate::algo::algebra::Integer;

#[track_caller]
pub fn factorize<T: Integer>(n: T) -> Vec<T> {
    assert!(n > T::zero(), "only a positive number has a factorization");
    prime_factors(T::widen(n)).into_iter().map(T::narrow).collect()
}

fn prime_factors(mut n: u64) -> Vec<u64> {
    let mut factors = vec![2; n.trailing_zeros() as usize];
    n >>= factors.len();
    for small in (3..64).step_by(2) {
        while n % small == 0 {
            factors.push(small);
            n /= small;
        }
        if n == 1 {
            return factors;
        }
    }
    let mut pending = vec![n];
    while let Some(n) = pending.pop() {
        if is_prime(n) {
            factors.push(n);
        } else if n > 1 {
            let factor = proper_factor(n);
            pending.extend([factor, n / factor]);
        }
    }
    factors.sort_unstable();
    factors
}

fn proper_factor(n: u64) -> u64 {
    let root = floor_root(n, 2);
    if root * root == n {
        return root;
    }
    // Curves are the quicker way to large factors, but small ones they find all at once.
    let curves = if n < 1 << 44 { 0 } else { 200 };
    let mut divisors = (0..curves).map(|seed| divisor_by_curve(n, seed));
    if let Some(factor) = divisors.find(|&divisor| divisor > 1).filter(|&divisor| divisor < n) {
        return factor;
    }
    let mut attempt = 0;
    loop {
        // A failure is likely to mean small factors that were met in one batch, so take less.
        let factor = rho(n, 2 * attempt + 1, (256 >> attempt.min(8)).max(1));
        if factor != n {
            return factor;
        }
        attempt += 1;
    }
}

fn rho(n: u64, c: u64, batch: u64) -> u64 {
    let ring = Montgomery::new(n);
    // A step waits for the one before, so the processor has room for a second walk beside it.
    let step = |[x, y]: [u64; 2]| {
        [ring.subtract(ring.multiply(x, x), c), ring.subtract(ring.multiply(y, y), c + 1)]
    };
    let (mut walks, mut products, mut steps) = ([2, 3], [1, 1], 1);
    loop {
        let anchors = walks;
        // Shorter cycles were tried in the rounds before.
        for _ in 0..steps / 2 {
            walks = step(walks);
        }
        for _ in 0..(steps / batch).max(1) {
            for _ in 0..batch.min(steps) {
                walks = step(walks);
                for i in 0..2 {
                    products[i] = ring.multiply(products[i], ring.subtract(walks[i], anchors[i]));
                }
            }
            let factor = gcd(ring.multiply(products[0], products[1]), n);
            if factor > 1 {
                return factor;
            }
        }
        steps *= 2;
    }
}

#[track_caller]
pub fn divisors<T: Integer>(n: T) -> Vec<T> {
    let (mut divisors, mut previous, mut without) = (vec![T::one()], T::zero(), 1);
    for prime in factorize(n) {
        // Each repeat of a prime multiplies only the divisors that its last one made.
        if prime != previous {
            (previous, without) = (prime, divisors.len());
        }
        for i in divisors.len() - without..divisors.len() {
            divisors.push(divisors[i] * prime);
        }
    }
    divisors.sort_unstable();
    divisors
}
}
mod floor_root { // Exact roots of integers.
use crate::algo::algebra::Integer;

#[inline]
#[track_caller]
pub fn floor_root<T: Integer>(n: T, k: u32) -> T {
    assert!(k > 0, "there is no 0th root");
    let n = T::widen(n);
    // Rounding can make the float's root too large by one, but never too small.
    let root = match k {
        1 => n,
        2 => (n as f64).sqrt() as u64,
        _ => ((n as f64).powf(1.0 / f64::from(k)) + 0.5) as u64,
    };
    T::narrow(root - u64::from(root.checked_pow(k).filter(|&power| power <= n).is_none()))
}
}
mod gaussian { // Gaussian integers.
use super::{factorize, sqrt_mod};

type Gaussian = (i64, i64);

pub fn gaussian_gcd(mut a: (i64, i64), mut b: (i64, i64)) -> (i64, i64) {
    while b != (0, 0) {
        // A quotient that is only nearly the nearest still shrinks the remainder.
        let [p, q, r, s] = [a.0, a.1, b.0, b.1].map(|part| part as f64);
        let nearest = |x: f64| (x / (r * r + s * s) + 0.5f64.copysign(x)) as i64;
        let taken = times(b, (nearest(p * r + q * s), nearest(q * r - p * s)));
        (a, b) = (b, (a.0.wrapping_sub(taken.0), a.1.wrapping_sub(taken.1)));
    }
    a
}

#[track_caller]
pub fn two_square_sums(n: u64) -> Vec<(u64, u64)> {
    assert!(n <= 1 << 61, "{n} is above 2^61");
    if n == 0 {
        return vec![(0, 0)];
    }
    let (mut factors, mut found) = (factorize(n), vec![(1, 0)]);
    while let Some(&p) = factors.last() {
        let copies = factors.iter().filter(|&&factor| factor == p).count();
        factors.truncate(factors.len() - copies);
        // The Gaussian integers of norm p^copies, up to units.
        let choices: Vec<Gaussian> = match sqrt_mod(p - 1, p) {
            None if copies % 2 == 1 => return Vec::new(),
            None => vec![power((p as i64, 0), copies / 2)],
            Some(_) if p == 2 => vec![power((1, 1), copies)],
            Some(root) => {
                let (re, im) = gaussian_gcd((p as i64, 0), (root as i64, 1));
                (0..=copies)
                    .map(|k| times(power((re, im), k), power((re, -im), copies - k)))
                    .collect()
            }
        };
        found = found.iter().flat_map(|&z| choices.iter().map(move |&by| times(z, by))).collect();
    }
    let turns = found.into_iter().flat_map(|(a, b)| [(a, b), (-b, a), (-a, -b), (b, -a)]);
    let mut pairs: Vec<_> =
        turns.filter(|&(a, b)| a >= 0 && b >= 0).map(|(a, b)| (a as u64, b as u64)).collect();
    pairs.sort_unstable();
    pairs
}

fn times((a, b): Gaussian, (c, d): Gaussian) -> Gaussian {
    (
        a.wrapping_mul(c).wrapping_sub(b.wrapping_mul(d)),
        a.wrapping_mul(d).wrapping_add(b.wrapping_mul(c)),
    )
}

fn power(base: Gaussian, exponent: usize) -> Gaussian {
    (0..exponent).fold((1, 0), |product, _| times(product, base))
}
}
mod jacobi { // Telling squares from other residues, by quadratic reciprocity.
#[track_caller]
pub fn jacobi_symbol(mut value: u64, mut modulus: u64) -> i32 {
    assert!(modulus % 2 == 1, "{modulus} is not odd");
    // Bit 1 says whether the sign has changed.
    let mut flips = 0;
    while value != 0 {
        // Each factor of two changes it if the modulus is 3 or 5 modulo 8.
        let twos = value.trailing_zeros();
        value >>= twos;
        flips ^= u64::from(twos * 2) & (modulus ^ (modulus >> 1));
        // So does a swap if both are 3 modulo 4.
        flips ^= value & modulus & (2 * u64::from(value < modulus));
        (value, modulus) = (value.abs_diff(modulus), value.min(modulus));
    }
    if modulus == 1 { 1 - (flips & 2) as i32 } else { 0 }
}
}
mod montgomery { // Multiplication under an odd 64-bit modulus without division.
#[derive(Clone, Copy)]
pub(super) struct Montgomery {
    n: u64,
    n_inverse: u64,
    pub one: u64,
    shift: u64,
}

impl Montgomery {
    pub fn new(n: u64) -> Self {
        // n is its own inverse modulo 8, and each of Newton's steps doubles the bits that are right.
        let step = |x: u64, _| x.wrapping_mul(2u64.wrapping_sub(n.wrapping_mul(x)));
        let one = n.wrapping_neg() % n;
        Self { n, n_inverse: (0..5).fold(n, step), one, shift: super::mul_mod(one, one, n) }
    }

    pub fn encode(self, value: u64) -> u64 {
        self.multiply(value, self.shift)
    }

    pub fn decode(self, form: u64) -> u64 {
        self.multiply(form, 1)
    }

    #[inline]
    pub fn multiply(self, a: u64, b: u64) -> u64 {
        // Take away the multiple of n that has the same low half.
        let product = u128::from(a) * u128::from(b);
        let multiple = u128::from((product as u64).wrapping_mul(self.n_inverse)) * self.n as u128;
        self.subtract((product >> 64) as u64, (multiple >> 64) as u64)
    }

    #[inline]
    pub fn add(self, a: u64, b: u64) -> u64 {
        self.subtract(a, self.n - b)
    }

    #[inline]
    pub fn subtract(self, a: u64, b: u64) -> u64 {
        let (wrapped, borrowed) = a.overflowing_sub(b);
        wrapped.wrapping_add(if borrowed { self.n } else { 0 })
    }

    pub fn power(self, mut base: u64, mut exponent: u64) -> u64 {
        let mut power = self.one;
        while exponent > 0 {
            power = self.multiply(power, if exponent % 2 == 1 { base } else { self.one });
            base = self.multiply(base, base);
            exponent /= 2;
        }
        power
    }

    #[inline]
    pub fn lucas(self, first: u64, k: u64) -> [u64; 2] {
        let two = self.add(self.one, self.one);
        // The terms j and j + 1 in either order, where j is the leading bits of k.
        let (mut even, mut odd) = (two, first);
        for bit in (0..=k.ilog2()).rev() {
            let halfway = if (k ^ k >> 1) >> bit & 1 == 1 { odd } else { even };
            odd = self.subtract(self.multiply(even, odd), first);
            even = self.subtract(self.multiply(halfway, halfway), two);
        }
        if k % 2 == 1 { [odd, even] } else { [even, odd] }
    }
}
}
mod primality { // The tests of Miller-Rabin and Baillie-PSW.
use super::{jacobi_symbol, montgomery::Montgomery};
use crate::algo::algebra::Integer;

#[track_caller]
pub fn is_prime<T: Integer>(n: T) -> bool {
    n > T::zero() && is_wide_prime(T::widen(n))
}

fn is_wide_prime(n: u64) -> bool {
    if let Some(small) = [2, 3, 5, 7, 11, 13].into_iter().find(|small| n % small == 0) {
        return n == small;
    }
    if n < 17 * 17 {
        return n > 1;
    }
    let ring = Montgomery::new(n);
    // No composite in this range passes Jaeschke's bases, and each is less than n.
    if n < 1 << 32 {
        return passes(n, ring, [2, 7, 61]);
    }
    // Feitsma and Galway listed the composites below 2^64 that pass base 2. None passes both.
    passes(n, ring, [2]) && passes_lucas(n, ring)
}

fn passes_lucas(n: u64, ring: Montgomery) -> bool {
    // The least p for which p² - 4 is no square modulo n. If n is a square itself and has passed
    // base 2, its factor 1093 or 3511 ends the search.
    let symbol = |value| jacobi_symbol(value, n % (4 * value));
    let mut symbols = (3..).map(|p| (p, symbol(p * p - 4)));
    let Some((p, -1)) = symbols.find(|&(_, symbol)| symbol != 1) else { return false };
    let (p, two, twos) = (ring.encode(p), ring.add(ring.one, ring.one), (n + 1).trailing_zeros());
    let doubled = |v| ring.subtract(ring.multiply(v, v), two);
    let pair = ring.lucas(p, (n + 1) >> twos);
    let squares = std::iter::successors(Some(pair[0]), |&v| Some(doubled(v)));
    pair == [two, p] || pair == [n - two, n - p] || squares.take(twos as usize - 1).any(|v| v == 0)
}

fn passes<const N: usize>(n: u64, ring: Montgomery, bases: [u64; N]) -> bool {
    let (twos, minus_one) = ((n - 1).trailing_zeros(), n - ring.one);
    let (mut squares, mut powers) = (bases.map(|base| ring.encode(base)), [ring.one; N]);
    for bit in twos..=n.ilog2() {
        for (power, square) in powers.iter_mut().zip(&mut squares) {
            *power = ring.multiply(*power, [ring.one, *square][(n >> bit) as usize % 2]);
            *square = ring.multiply(*square, *square);
        }
    }
    let mut passed = powers.map(|power| power == ring.one);
    for _ in 0..twos {
        for (power, passed) in powers.iter_mut().zip(&mut passed) {
            *passed |= *power == minus_one;
            *power = ring.multiply(*power, *power);
        }
    }
    passed == [true; N]
}
}
mod sqrt_mod { // Square roots modulo a prime, by Müller's form of Cipolla's method.
use super::{inv_mod, is_prime, jacobi_symbol, montgomery::Montgomery};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[track_caller]
pub fn sqrt_mod(value: u64, prime: u64) -> Option<u64> {
    // The test is a third of the work, and most callers keep to one prime.
    static TESTED: AtomicU64 = AtomicU64::new(2);
    assert!(TESTED.load(Relaxed) == prime || is_prime(prime), "{prime} is not a prime");
    TESTED.store(prime, Relaxed);
    if value % prime < 2 {
        return Some(value % prime);
    }
    if jacobi_symbol(value, prime) == -1 {
        return None;
    }
    let ring = Montgomery::new(prime);
    let value = ring.encode(value);
    let least = |root: u64| root.min(prime - root);
    if prime % 4 == 3 {
        return Some(least(ring.decode(ring.power(value, prime / 4 + 1))));
    }
    // Let s² = value · t², and g + 1/g = s. For about every other t, s² - 4 is not a square, and g
    // lies outside the field. Then g^((p + 1) / 2) = ±1, and so g^((p - 1) / 2) and its reciprocal
    // add up to ±s. Montgomery's form multiplies by a square, which no symbol notices.
    let two = ring.encode(2);
    (1..prime).find_map(|t| {
        let first = ring.subtract(ring.multiply(value, ring.encode(t * t)), two);
        if jacobi_symbol(ring.subtract(first, two), prime) != -1 {
            return None;
        }
        Some(least(ring.multiply(ring.lucas(first, prime / 4)[0], inv_mod(t, prime)?)))
    })
}
}

pub use congruences::mul_mod;
pub use euclid::{gcd, inv_mod};
pub use factorize::factorize;
pub use floor_root::floor_root;
pub use gaussian::two_square_sums;
pub use jacobi::jacobi_symbol;
pub use primality::is_prime;
pub use sqrt_mod::sqrt_mod;
}
}
