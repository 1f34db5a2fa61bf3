// Bundled by pasteup from crates/solutions/library-checker/sum_of_multiplicative_function_large/main.rs

// The sum up to N of the multiplicative f with f(p^e) = a·e + b·p.
//
// The logarithm of a Dirichlet series has terms at prime powers only. So the logarithms of those
// of 1 and of k give the sums of f over the primes, and an exponential leads back to all numbers.
// With the primes up to N^(1/5) taken apart, both end at the fourth power. O(N^(7/10) / log N).

use algo::io::{Input, Output};
use algo::modint::ModInt;
use algo::number::QuotientSums;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let (n, a, b): (u64, Mint, Mint) = input.read();
        let counts = QuotientSums::from_fn(n, Mint::new).over_primes_by_log();
        let half = Mint::new(1) / 2;
        let sums = QuotientSums::from_fn(n, |v| half * v * (v + 1)).over_primes_by_log();
        let at_primes = QuotientSums::from_fn(n, |v| a * counts.at(v) + b * sums.at(v));
        out.line(at_primes.multiplicative_sum_by_exp(|p, e| a * e + b * p));
    }
}

type Mint = ModInt<469_762_049>;

#[allow(warnings)]
pub mod algo {
pub mod algebra { // Monoids.
mod integer { // The built-in integers, for code that serves them all.
use super::{Bounded, Ring};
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
}
mod number { // What generic code needs of a number.
use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Sub, SubAssign};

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
    fn from_count(count: usize) -> Self;

    #[inline]
    fn plus_products(self, (a, b): (Self, Self), (c, d): (Self, Self)) -> Self {
        self + a * b + c * d
    }
}

pub trait Field: Ring + Div<Output = Self> {}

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
            #[inline]
            fn from_count(count: usize) -> Self {
                count as $T
            }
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
mod processor { // Choosing instructions while the program runs.
#[inline(always)]
pub fn accelerated<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        unsafe fn compiled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the processor has all four, as was just checked.
        return unsafe { compiled(work) };
    }
    work()
}
}

pub use integer::Integer;
pub use number::{Bounded, Field, One, Ring, Zero};
pub use processor::accelerated;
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
use super::digits::{BEHIND, Parser, Text, parse_u64};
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
    pub fn quick_u64(&mut self) -> Option<u64> {
        self.quick_integer(parse_u64)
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

    #[track_caller]
    pub fn flush(&mut self) {
        self.buffer().send(true);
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
read_integers!(parse_i64: i64);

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
read_tuple!(A B C);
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
write_unsigned!(integer: u32);
}

pub use input::{Input, Readable};
pub use output::{Output, Writable};
}

pub mod modint { // Modular integers, with a fixed or a run-time modulus, prime or not.
mod modular { // The modular integer, and its ways in and out.
use super::{Fixed, Modulus};
use crate::algo::algebra::{Field, One, Ring, Zero};
use crate::algo::io::{Input, Output, Readable, Writable};
use std::marker::PhantomData;

pub type ModInt<const M: u32> = Modular<Fixed<M>>;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Modular<M>(u32, PhantomData<M>);

impl<M: Modulus> Modular<M> {
    #[inline]
    pub fn new(value: impl Into<Self>) -> Self {
        value.into()
    }

    #[inline]
    #[track_caller]
    pub fn raw(value: u32) -> Self {
        debug_assert!(value < M::get());
        Self(value, PhantomData)
    }

    #[inline]
    pub fn val(self) -> u32 {
        self.0
    }

    #[track_caller]
    pub fn inv(self) -> Self {
        self.checked_inv().expect("the divisor has no inverse")
    }

    pub fn checked_inv(self) -> Option<Self> {
        crate::algo::number::inv_mod(self.0.into(), M::get().into()).map(Self::from)
    }
}

macro_rules! from_integers {
    ($($Unsigned:ty, $Signed:ty);*) => {$(
        impl<M: Modulus> From<$Unsigned> for Modular<M> {
            #[inline]
            fn from(value: $Unsigned) -> Self {
                let value = value as u128;
                let narrow = if value >> 64 == 0 { value } else { value % u128::from(M::get()) };
                Self::raw(M::reduce(narrow as u64))
            }
        }

        impl<M: Modulus> From<$Signed> for Modular<M> {
            #[inline]
            fn from(value: $Signed) -> Self {
                let magnitude = Self::from(value.unsigned_abs());
                if value < 0 { -magnitude } else { magnitude }
            }
        }
    )*};
}
from_integers!(u32, i32; u64, i64; usize, isize);

impl<M: Modulus> Zero for Modular<M> {
    #[inline]
    fn zero() -> Self {
        Self::default()
    }
}

impl<M: Modulus> One for Modular<M> {
    #[inline]
    fn one() -> Self {
        Self::from(1u32)
    }
}

impl<M: Modulus> Ring for Modular<M> {
    #[inline]
    fn from_count(count: usize) -> Self {
        if count < M::get() as usize { Self::raw(count as u32) } else { Self::from(count) }
    }

    #[inline]
    fn plus_products(self, (a, b): (Self, Self), (c, d): (Self, Self)) -> Self {
        if M::get() > 1 << 31 {
            return self + a * b + c * d;
        }
        let wide = |x: Self| u64::from(x.0);
        Self::from(wide(self) + wide(a) * wide(b) + wide(c) * wide(d))
    }
}

impl<M: Modulus> Field for Modular<M> {}

impl<M: Modulus> Readable for Modular<M> {
    #[inline(always)]
    fn read(input: &mut Input) -> Self {
        match input.quick_u64() {
            Some(value) if value < M::get().into() => Self::raw(value as u32),
            Some(value) => Self::from(value),
            None => Self::from(input.read::<i64>()),
        }
    }
}

impl<M> Writable for Modular<M> {
    #[inline(always)]
    fn write(&self, out: &mut Output) {
        self.0.write(out);
    }
}
}
mod modulus { // Where a modular integer's type gets its modulus from.
pub trait Modulus: Copy + Default + Eq + std::hash::Hash {
    const HAS_SPARE_BIT: bool = false;

    fn get() -> u32;

    #[inline]
    fn reduce(value: u64) -> u32 {
        (value % u64::from(Self::get())) as u32
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fixed<const M: u32>;

impl<const M: u32> Modulus for Fixed<M> {
    const HAS_SPARE_BIT: bool = M <= 1 << 31;

    #[inline]
    fn get() -> u32 {
        M
    }
}
}
mod operators { // Arithmetic on modular integers.
use super::{Modular, Modulus};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

#[inline]
fn difference<M: Modulus>(a: u32, b: u32) -> Modular<M> {
    let (wrapped, borrowed) = a.overflowing_sub(b);
    let raised = wrapped.wrapping_add(M::get());
    Modular::raw(match M::HAS_SPARE_BIT {
        true => wrapped.min(raised),
        false if borrowed => raised,
        false => wrapped,
    })
}

#[inline]
fn sum<M: Modulus>(a: u32, b: u32) -> Modular<M> {
    if M::HAS_SPARE_BIT {
        let lowered = (a + b).wrapping_sub(M::get());
        return Modular::raw(if (lowered as i32) < 0 { a + b } else { lowered });
    }
    difference(a, M::get() - b)
}

macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $result:expr) => {
        impl<M: Modulus, T: Into<Self>> $Op<T> for Modular<M> {
            type Output = Self;

            #[inline]
            #[track_caller]
            fn $op(self, other: T) -> Self {
                let ($a, $b): (Self, Self) = (self, other.into());
                $result
            }
        }

        impl<M: Modulus, T: Into<Self>> $Assign<T> for Modular<M> {
            #[inline]
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = $Op::$op(*self, other);
            }
        }
    };
}
operator!(Add add, AddAssign add_assign, |a, b| sum(a.val(), b.val()));
operator!(Sub sub, SubAssign sub_assign, |a, b| difference(a.val(), b.val()));
operator!(Mul mul, MulAssign mul_assign, |a, b| {
    Self::from(u64::from(a.val()) * u64::from(b.val()))
});
operator!(Div div, DivAssign div_assign, |a, b| a.mul(b.inv()));

impl<M: Modulus> Neg for Modular<M> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        difference(0, self.val())
    }
}
}

pub use modular::{ModInt, Modular};
pub use modulus::{Fixed, Modulus};
}

pub mod number { // Number theory on 64-bit integers.
mod dirichlet { // Dirichlet products and quotients of functions that are known by their prefix sums.
use super::quotients::QuotientSums;
use crate::algo::algebra::Ring;

impl<T: Ring> QuotientSums<T> {
    pub(super) fn terms(&self) -> Vec<T> {
        [T::zero()].into_iter().chain(self.small.windows(2).map(|pair| pair[1] - pair[0])).collect()
    }
}

pub(super) fn accumulate<T: Ring>(values: &mut [T]) {
    for i in 1..values.len() {
        values[i] = values[i - 1] + values[i];
    }
}
}
mod euclid { // Euclid's algorithm and what it gives.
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
mod euler_product { // Sums over primes and of multiplicative functions.
use super::dirichlet::accumulate;
use super::quotients::QuotientSums;
use super::sparse_series::Terms;
use super::{floor_root, primes};
use crate::algo::algebra::Field;

impl<T: Field> QuotientSums<T> {
    pub fn over_primes_by_log(self) -> Self {
        let (limit, reciprocals) = (self.small_prime_limit(), reciprocals::<T>());
        let mut corrections = Terms::like(&self);
        for p in self.primes_to_root() {
            let at_p = self.small[p] - self.small[p - 1];
            if p <= limit {
                corrections.add(p, at_p);
                continue;
            }
            // The logarithm has f(p)^k / k at p^k.
            let mut at_power = at_p;
            for (power, k) in self.powers(p).zip(1..).skip(1) {
                at_power *= at_p;
                corrections.add(power, T::zero() - at_power * reciprocals[k]);
            }
        }
        let signed = |k| if k % 2 == 1 { reciprocals[k] } else { T::zero() - reciprocals[k] };
        let logarithm: Vec<_> = (1..=DEGREE).map(signed).collect();
        let mut sums = self.sieved(limit).above(limit).series(&logarithm);
        sums.add_multiple(&corrections.into_sums(), T::one());
        sums
    }

    pub fn multiplicative_sum_by_exp(&self, at_power: impl Fn(u64, u32) -> T) -> T {
        let (limit, reciprocals) = (self.small_prime_limit(), reciprocals::<T>());
        let mut higher = Terms::like(self);
        for p in self.primes_to_root().filter(|&p| p > limit) {
            // The logarithm l of a series f has k·l[k] = k·f[k] - the sum of j·l[j]·f[k - j].
            let (mut f, mut scaled) = ([T::zero(); DEGREE + 1], [T::zero(); DEGREE + 1]);
            for (power, k) in self.powers(p).zip(1..) {
                f[k] = at_power(p as u64, k as u32);
                scaled[k] =
                    (1..k).fold(T::from_count(k) * f[k], |sum, j| sum - scaled[j] * f[k - j]);
                if k > 1 {
                    higher.add(power, scaled[k] * reciprocals[k]);
                }
            }
        }
        let mut log = self.clone().above(limit);
        log.add_multiple(&higher.into_sums(), T::one());
        let over_factorial = |k| (1..=k).fold(T::one(), |product, j| product * reciprocals[j]);
        let mut rough = log.series(&Vec::from_iter((1..=DEGREE).map(over_factorial)));
        rough.small[1..].iter_mut().chain(&mut rough.large[1..]).for_each(|sum| *sum += T::one());
        rough.total_with_primes_up_to(limit, at_power)
    }

    fn total_with_primes_up_to(mut self, limit: usize, at_power: impl Fn(u64, u32) -> T) -> T {
        // The greatest prime goes first. After p, the total draws on the sum at n / i only if all
        // of i's factors are below p. Those i are a prefix of `smooth`.
        let (mut smooth, mut stages) = (Vec::from_iter((1..self.large.len()).take(1)), Vec::new());
        for p in primes(limit as u64).map(|p| p as usize) {
            stages.push((p, smooth.len()));
            let mut next = 0;
            while let Some(&i) = smooth.get(next) {
                smooth.extend(Some(i * p).filter(|&multiple| multiple < self.large.len()));
                next += 1;
            }
        }
        let mut terms = self.terms();
        for (p, count) in stages.into_iter().rev() {
            let values = (1..).map(|exponent| at_power(p as u64, exponent));
            let factor: Vec<_> = self.powers(p).zip(values).collect();
            for &i in &smooth[..count] {
                let most = self.n as usize / i;
                let fitting = factor.iter().take_while(|&&(power, _)| power <= most);
                let gain =
                    fitting.fold(T::zero(), |sum, &(power, f)| sum + f * self.over(i * power));
                self.large[i] += gain;
            }
            let root = terms.len() - 1;
            for v in (1..=root / p).rev() {
                let term = terms[v];
                for &(power, f) in factor.iter().take_while(|&&(power, _)| power <= root / v) {
                    terms[v * power] += f * term;
                }
            }
            self.small.copy_from_slice(&terms);
            accumulate(&mut self.small);
        }
        self.over(1)
    }

    fn small_prime_limit(&self) -> usize {
        floor_root(self.n, DEGREE as u32 + 1) as usize
    }

    fn primes_to_root(&self) -> impl Iterator<Item = usize> {
        primes(self.small.len() as u64 - 1).map(|p| p as usize)
    }

    fn powers(&self, p: usize) -> impl Iterator<Item = usize> {
        let most = self.n as usize / p;
        std::iter::successors(Some(p), move |&power| (power <= most).then(|| power * p))
    }

    fn above(mut self, limit: usize) -> Self {
        let below = self.small[limit];
        self.small[..limit].fill(T::zero());
        self.small[limit..].iter_mut().chain(&mut self.large[1..]).for_each(|sum| *sum -= below);
        self
    }
}

const DEGREE: usize = 4;

fn reciprocals<T: Field>() -> [T; DEGREE + 1] {
    std::array::from_fn(|k| T::one() / T::from_count(k.max(1)))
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
mod multiplicative { // Sums of a function over the primes.
use super::quotients::{QuotientSums, divide};
use super::{floor_root, primes};
use crate::algo::algebra::Ring;

impl<T: Ring> QuotientSums<T> {
    pub(super) fn sieved(mut self, limit: usize) -> Self {
        let (n, root) = (self.n, self.small.len() - 1);
        self.small[1..].iter_mut().chain(&mut self.large[1..]).for_each(|sum| *sum -= T::one());
        // Each prime strikes out its products with what is left, but for the smaller primes.
        for p in primes(limit as u64).map(|p| p as usize) {
            let (small, large) = (&mut self.small[..], &mut self.large[..]);
            let (below, rest) = (small[p - 1], n / p as u64);
            let (weight, last) = (small[p] - below, divide(rest, p).min(large.len() - 1));
            let within = last.min((large.len() - 1) / p);
            for i in 1..=within {
                let struck = weight * (large[i * p] - below);
                large[i] -= struck;
            }
            let mut done = last.min(4 * floor_root(rest, 2) as usize).max(within);
            for (sum, i) in large[within + 1..=done].iter_mut().zip(within + 1..) {
                *sum -= weight * (small[divide(rest, i)] - below);
            }
            // From there on, long runs of i have the same quotient.
            while done < last {
                let v = divide(rest, done + 1);
                let (struck, end) = (weight * (small[v] - below), divide(rest, v).min(last));
                large[done + 1..=end].iter_mut().for_each(|sum| *sum -= struck);
                done = end;
            }
            for v in (p..=root / p).rev() {
                let struck = weight * (small[v] - below);
                small[v * p..].iter_mut().take(p).for_each(|sum| *sum -= struck);
            }
        }
        self
    }
}
}
mod quotients { // The few values that n / i takes, and tables over them.
use super::floor_root;
use crate::algo::algebra::Ring;

pub fn quotients(n: u64) -> impl ExactSizeIterator<Item = u64> {
    let root = floor_root(n, 2);
    let len = root + n / (root + 1);
    let at = move |i: u64| if i < root { i + 1 } else { n / (len - i) };
    (0..usize::try_from(len).expect("too many quotients")).map(move |i| at(i as u64))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuotientSums<T> {
    pub(super) n: u64,
    pub(super) small: Vec<T>,
    pub(super) large: Vec<T>,
}

impl<T: Ring> QuotientSums<T> {
    #[track_caller]
    pub fn from_fn(n: u64, sum_to: impl FnMut(u64) -> T) -> Self {
        assert!((1..=1 << 53).contains(&n), "{n} is not from 1 to 2^53");
        let mut small: Vec<T> = [T::zero()].into_iter().chain(quotients(n).map(sum_to)).collect();
        let mut large = small.split_off(floor_root(n, 2) as usize + 1);
        large.push(T::zero());
        large.reverse();
        Self { n, small, large }
    }

    #[track_caller]
    pub fn at(&self, v: u64) -> T {
        if v < self.small.len() as u64 {
            return self.small[v as usize];
        }
        assert!(v <= self.n && self.n / (self.n / v) == v, "{v} is no quotient of {}", self.n);
        self.large[(self.n / v) as usize]
    }

    #[inline]
    pub(super) fn over(&self, i: usize) -> T {
        match self.large.get(i) {
            Some(&sum) => sum,
            None => self.small[divide(self.n, i)],
        }
    }
}

#[inline]
pub(super) fn divide(n: u64, by: usize) -> usize {
    (n as i64 as f64 / by as i64 as f64) as i64 as usize
}
}
mod sieve { // The sieve of Eratosthenes on a wheel of 30.
use super::floor_root;
use crate::algo::algebra::{Integer, accelerated};
use std::marker::PhantomData;

const SPOKES: [usize; 8] = [1, 7, 11, 13, 17, 19, 23, 29];

const FIRST_WORD: u64 = 0xf93d_dbb6_7eef_dffe;

const SEGMENT: usize = 1 << 15;

#[track_caller]
pub fn primes<T: Integer>(limit: T) -> impl Iterator<Item = T> {
    Primes::new(T::widen(limit.max(T::zero())))
}

struct Primes<T> {
    off_wheel: &'static [u64],
    sieve: Sieve,
    word: u64,
    cursor: usize,
    item: PhantomData<T>,
}

impl<T> Primes<T> {
    fn new(limit: u64) -> Self {
        let off_wheel = &[2, 3, 5][..[2, 3, 5].partition_point(|&prime| prime <= limit)];
        let sieve = Sieve { limit, ..Sieve::default() };
        Self { off_wheel, sieve, word: 0, cursor: 0, item: PhantomData }
    }

    #[inline(always)]
    fn next_word(&mut self) -> Option<()> {
        self.word = 0;
        if self.cursor == self.sieve.len {
            self.sieve.advance()?;
            self.cursor = 0;
        }
        self.word = u64::from_le_bytes(self.sieve.bytes[self.cursor..][..8].try_into().unwrap());
        self.cursor += 8;
        Some(())
    }
}

impl<T: Integer> Iterator for Primes<T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        if let [prime, rest @ ..] = self.off_wheel {
            self.off_wheel = rest;
            return Some(T::narrow(*prime));
        }
        while self.word == 0 {
            self.next_word()?;
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        let byte = self.sieve.start + (self.cursor - 8 + bit / 8) as u64;
        Some(T::narrow(30 * byte + SPOKES[bit % 8] as u64))
    }

    fn nth(&mut self, mut n: usize) -> Option<T> {
        let passed = n.min(self.off_wheel.len());
        (self.off_wheel, n) = (&self.off_wheel[passed..], n - passed);
        let n = accelerated(
            #[inline(always)]
            || {
                while n > 0 && n >= self.word.count_ones() as usize {
                    n -= self.word.count_ones() as usize;
                    self.next_word()?;
                }
                Some(n)
            },
        )?;
        (0..n).for_each(|_| self.word &= self.word - 1);
        self.next()
    }

    fn count(mut self) -> usize {
        let mut count = self.off_wheel.len() + self.word.count_ones() as usize;
        while self.next_word().is_some() {
            count += self.word.count_ones() as usize;
        }
        count
    }
}

#[derive(Default)]
struct Sieve {
    limit: u64,
    bytes: Vec<u8>,
    start: u64,
    len: usize,
    sievers: [Vec<(usize, usize)>; 8],
    patterns: Vec<Vec<u8>>,
    waiting: Option<Box<std::iter::Peekable<Primes<u64>>>>,
}

impl Sieve {
    fn advance(&mut self) -> Option<()> {
        let start = self.start + self.len as u64;
        let left = (self.limit / 30).checked_sub(start)? + 1;
        self.bytes.drain(..self.len);
        // No shorter than a turn of any siever, and of whole words.
        let len = (left.min(self.bytes.len().max(SEGMENT) as u64) as usize + 7) / 8 * 8;
        (self.start, self.len) = (start, len);
        let overhang = if self.limit < 240 { 0 } else { self.enlist() };
        self.bytes.resize(len + overhang, u8::MAX);
        for pattern in &self.patterns {
            let mut from = (start % pattern.len() as u64) as usize;
            let mut rest = &mut self.bytes[..len];
            while !rest.is_empty() {
                let (piece, later) = rest.split_at_mut(rest.len().min(pattern.len() - from));
                piece.iter_mut().zip(&pattern[from..]).for_each(|(byte, kept)| *byte &= kept);
                (rest, from) = (later, 0);
            }
        }
        for (strike, sievers) in STRIKES.iter().zip(&mut self.sievers) {
            strike(&mut self.bytes, len, sievers);
        }
        if start == 0 {
            self.bytes[..8].copy_from_slice(&FIRST_WORD.to_le_bytes());
        }
        if left <= len as u64 {
            let spokes = SPOKES.partition_point(|&spoke| spoke as u64 <= self.limit % 30);
            self.bytes[left as usize - 1] &= ((1u32 << spokes) - 1) as u8;
            self.bytes[left as usize..].fill(0);
        }
        Some(())
    }

    fn enlist(&mut self) -> usize {
        let waiting = self.waiting.get_or_insert_with(|| {
            Box::new(Primes { off_wheel: &[], ..Primes::new(floor_root(self.limit, 2)) }.peekable())
        });
        // The turn with p² in it starts at byte p · (p / 30).
        while let Some(p) = waiting.next_if(|p| p * (p / 30) < self.start + self.len as u64) {
            let (first, p) = ((p * (p / 30) - self.start) as usize, p as usize);
            let spoke = SPOKES.partition_point(|&spoke| spoke < p % 30);
            if p * p > SEGMENT || self.limit < 1 << 23 {
                self.sievers[spoke].push((p, first));
                continue;
            }
            let mut pattern = match self.patterns.last() {
                Some(last) if last.len() * p <= SEGMENT => self.patterns.pop().unwrap().repeat(p),
                _ => vec![u8::MAX; p],
            };
            let period = pattern.len();
            STRIKES[spoke](&mut pattern, period, &mut [(p, 0)]);
            self.patterns.push(pattern);
        }
        self.sievers.iter().filter_map(|sievers| Some(sievers.last()?.0)).max().unwrap_or(0)
    }
}

type Strike = fn(&mut [u8], usize, &mut [(usize, usize)]);

const STRIKES: [Strike; 8] = [
    strike::<1>,
    strike::<7>,
    strike::<11>,
    strike::<13>,
    strike::<17>,
    strike::<19>,
    strike::<23>,
    strike::<29>,
];

fn strike<const REST: usize>(bytes: &mut [u8], len: usize, sievers: &mut [(usize, usize)]) {
    for (p, next) in sievers {
        let (p, mut at) = (*p, *next);
        let offsets = SPOKES.map(|spoke| p / 30 * spoke + REST * spoke / 30);
        while at < len {
            let turn = &mut bytes[at..at + p];
            for (offset, spoke) in offsets.into_iter().zip(SPOKES) {
                // Spoke number i is the one whose 8/30 round down to i.
                turn[offset] &= !(1 << (REST * spoke % 30 * 8 / 30));
            }
            at += p;
        }
        *next = at - len;
    }
}
}
mod sparse_series { // Power series of a Dirichlet series that has few terms, and no small ones.
use super::floor_root;
use super::quotients::{QuotientSums, divide};
use crate::algo::algebra::Ring;

pub(super) struct Terms<T>(QuotientSums<T>);

impl<T: Ring> Terms<T> {
    pub fn like(table: &QuotientSums<T>) -> Self {
        let zeros = |values: &[T]| vec![T::zero(); values.len()];
        Self(QuotientSums { n: table.n, small: zeros(&table.small), large: zeros(&table.large) })
    }

    #[inline]
    pub fn add(&mut self, number: usize, amount: T) {
        match self.0.small.get_mut(number) {
            Some(term) => *term += amount,
            None => self.0.large[divide(self.0.n, number)] += amount,
        }
    }

    pub fn into_sums(self) -> QuotientSums<T> {
        let (Self(mut table), mut sum) = (self, T::zero());
        for term in table.small.iter_mut().chain(table.large[1..].iter_mut().rev()) {
            sum += *term;
            *term = sum;
        }
        table.large[0] = T::zero();
        table
    }
}

impl<T: Ring> QuotientSums<T> {
    pub(super) fn add_multiple(&mut self, other: &Self, factor: T) {
        for (sums, others) in [(&mut self.small, &other.small), (&mut self.large, &other.large)] {
            sums.iter_mut().zip(others).for_each(|(sum, &other)| *sum += factor * other);
        }
    }

    pub(super) fn series(self, coefficients: &[T]) -> Self {
        let mut sum = Terms::like(&self).0;
        sum.add_multiple(&self, coefficients[0]);
        let (base, mut power) = (Sparse::new(self), None);
        for &coefficient in &coefficients[1..] {
            let next = base.times(power.as_ref());
            sum.add_multiple(&next, coefficient);
            power = Some(Sparse::new(next));
        }
        sum
    }
}

struct Sparse<T> {
    sums: QuotientSums<T>,
    support: Vec<(usize, T)>,
    start: usize,
}

impl<T: Ring> Sparse<T> {
    fn new(sums: QuotientSums<T>) -> Self {
        let terms = (1..).zip(sums.small.windows(2).map(|pair| pair[1] - pair[0]));
        let support: Vec<_> = terms.filter(|&(_, term)| term != T::zero()).collect();
        let is_set = |sum: &T| *sum != T::zero();
        let above_root = || sums.large.iter().rposition(is_set).map(|i| divide(sums.n, i));
        let start = support.first().map(|&(x, _)| x).or_else(above_root);
        Self { start: start.unwrap_or(sums.n as usize), support, sums }
    }

    fn times(&self, other: Option<&Self>) -> QuotientSums<T> {
        // Each way round is for x < y. In a square the two are the same.
        let ways = match other {
            Some(other) => vec![(self, other, T::one()), (other, self, T::one())],
            None => vec![(self, self, T::from_count(2))],
        };
        let (mut terms, sums) = (Terms::like(&self.sums), &other.unwrap_or(self).sums.small);
        for &(x, f) in &self.support {
            terms.add(x * x, f * (sums[x] - sums[x - 1]));
        }
        ways.iter().for_each(|&(f, g, weight)| f.add_ranges_of_z(g, weight, &mut terms));
        let mut product = terms.into_sums();
        ways.iter().for_each(|&(f, g, weight)| f.add_ranges_of_y(g, weight, &mut product.large));
        product
    }

    fn add_ranges_of_z(&self, other: &Self, weight: T, terms: &mut Terms<T>) {
        let (n, last, ys) = (self.sums.n, self.sums.large.len() - 1, &other.support);
        for &(x, f) in self.support.iter().take_while(|&&(x, _)| x * x <= divide(n, x)) {
            let (most, f) = (divide(n, x), weight * f);
            let larger = &ys[ys.partition_point(|&(y, _)| y <= x)..];
            for &(y, g) in larger.iter().take_while(|&&(y, _)| y * y <= most) {
                terms.add(x * y, f * g);
                terms.0.large[y.min(last)] -= f * g;
            }
        }
    }

    fn add_ranges_of_y(&self, other: &Self, weight: T, large: &mut [T]) {
        let (g, last) = (&other.sums, large.len() - 1);
        let range = |x: usize, z: usize| g.over(x * z) - g.small[x.max(z - 1)];
        let greatest_z = |x: usize| {
            let rest = divide(g.n, x) as u64;
            divide(rest, x.max(other.start)).min(floor_root(rest, 2) as usize).min(last)
        };
        // Two at a time share a reduction, as far as the second reaches.
        for pair in self.support.chunks(2) {
            let (x, f, mut shared) = (pair[0].0, weight * pair[0].1, 0);
            if let Some(&(next, at_next)) = pair.get(1) {
                let at_next = weight * at_next;
                shared = greatest_z(next);
                for (sum, z) in large[1..=shared].iter_mut().zip(1..) {
                    *sum = sum.plus_products((f, range(x, z)), (at_next, range(next, z)));
                }
            }
            (shared + 1..=greatest_z(x)).for_each(|z| large[z] += f * range(x, z));
        }
    }
}
}

pub use euclid::inv_mod;
pub use floor_root::floor_root;
pub use quotients::QuotientSums;
pub use sieve::primes;
}
}
