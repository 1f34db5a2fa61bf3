// Bundled by pasteup from crates/solutions/library-checker/lcm_convolution/main.rs

// Convolution whose indices are joined by lcm.
//
// Sum over divisors, one prime at a time; multiply place by place; and undo the sums. O(N log log
// N).

use algo::convolution::convolution_lcm;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let [a, b] = [(); 2].map(|()| [vec![Mint::new(0)], input.vec(n)].concat());
    out.line(&convolution_lcm(&a, &b)[1..]);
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
use std::ops::{Add, AddAssign, Mul, MulAssign, Sub, SubAssign};

pub trait Zero {
    fn zero() -> Self;
}

pub trait One {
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

macro_rules! zero {
    ($($T:ty)*) => {$(
        impl Zero for $T {
            #[inline]
            fn zero() -> Self {
                0 as $T
            }
        }
    )*};
}
zero!(i32 i64);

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
unsigned_zero!(u32 u64 usize);

macro_rules! one {
    ($($T:ty)*) => {$(
        impl One for $T {
        }
    )*};
}
one!(i32 i64 u32 u64 usize);

macro_rules! ring {
    ($($T:ty)*) => {$(
        impl Ring for $T {
        }
    )*};
}
ring!(i32 i64 u32 u64 usize);

macro_rules! bounded {
    ($($T:ty)*) => {$(
        impl Bounded for $T {
            const LEAST: Self = <$T>::MIN;
            const GREATEST: Self = <$T>::MAX;
        }
    )*};
}
bounded!(u64);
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
pub use number::{Bounded, One, Ring, Zero};
pub use processor::accelerated;
}

pub mod convolution { // Convolutions: of residues, of integers, and over bit masks.
mod divisors { // Convolutions whose indices are joined by their greatest common divisor or least common multiple.
use crate::algo::algebra::Ring;
use crate::algo::number::primes;

#[track_caller]
pub fn convolution_lcm<T: Ring>(a: &[T], b: &[T]) -> Vec<T> {
    through(
        a,
        b,
        |f, p, last| (1..=last).for_each(|i| add(f, i * p, f[i])),
        |f, p, last| (1..=last).rev().for_each(|i| add(f, i * p, T::zero() - f[i])),
    )
}

fn add<T: Ring>(f: &mut [T], place: usize, value: T) {
    f[place] += value;
}

#[track_caller]
fn through<T: Ring>(
    a: &[T],
    b: &[T],
    forward: impl Fn(&mut [T], usize, usize),
    backward: impl Fn(&mut [T], usize, usize),
) -> Vec<T> {
    assert_eq!(a.len(), b.len(), "the lengths differ");
    let (n, mut a, mut b) = (a.len().saturating_sub(1), a.to_vec(), b.to_vec());
    let primes: Vec<usize> = primes(n as u64).map(|p| p as usize).collect();
    for f in [&mut a, &mut b] {
        f.iter_mut().take(1).for_each(|unused| *unused = T::zero());
        primes.iter().for_each(|&p| forward(f, p, n / p));
    }
    a.iter_mut().zip(b).for_each(|(x, y)| *x *= y);
    primes.iter().for_each(|&p| backward(&mut a, p, n / p));
    a
}
}

pub use divisors::convolution_lcm;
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
        let mut values = Vec::with_capacity(len);
        for _ in 0..len {
            values.push(self.read());
        }
        values
    }

    fn scan(&mut self, mut offset: usize, stop: impl Fn(u8) -> bool) -> usize {
        loop {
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
        self.window.advance(len);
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
    #[track_caller]
    pub(super) fn integer<T: TryFrom<i128> + FromStr>(&mut self, name: &str, digits: Parser) -> T {
        match self.buffered_integer(digits) {
            Some(value) => value,
            None => self.parse(name),
        }
    }

    #[inline(always)]
    fn buffered_integer<T: TryFrom<i128>>(&mut self, digits: Parser) -> Option<T> {
        let cursor = self.window.cursor();
        // SAFETY: nothing is read while the text is in use.
        let text = unsafe { self.window.bytes() }.get(cursor..)?.get(1..=LOOKAHEAD)?;
        let is_signed = T::try_from(-1).is_ok();
        let sign_len = usize::from(is_signed && text[0] == b'-');
        let (magnitude, len) = digits(&text[sign_len..])?;
        // A product, since a branch on the sign cannot be predicted.
        let value = T::try_from(magnitude * (1 - 2 * sign_len as i128)).ok()?;
        self.window.move_to(cursor + 1 + sign_len + len);
        Some(value)
    }
}

pub trait Readable {
    #[track_caller]
    fn read(input: &mut Input) -> Self;
}
}
mod output { // Buffered printing.
use super::{digits, window::BEFORE_WAITING};
use std::{cell::UnsafeCell, io::Write, rc::Rc};

const CAPACITY: usize = 1 << 16;

const UNBUFFERED: usize = 256;

pub struct Output<'a>(Rc<UnsafeCell<Buffer<'a>>>);

// With the bytes last, the compiler sees that writing one leaves the counts as they are.
#[repr(C)]
struct Buffer<'a> {
    sink: Box<dyn Write + 'a>,
    len: usize,
    sent: usize,
    bytes: [u8; CAPACITY],
}

impl Buffer<'_> {
    #[cold]
    #[track_caller]
    fn send(&mut self, and_flush: bool) {
        let len = std::mem::take(&mut self.len);
        self.sent = self.sent.wrapping_add(len);
        let sent = self.sink.write_all(&self.bytes[..len]);
        let sent = sent.and_then(|()| if and_flush { self.sink.flush() } else { Ok(()) });
        // A second panic would abort, and hide the first.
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
        Self(Rc::new(Buffer { sink: Box::new(sink), len: 0, sent, bytes: [0; CAPACITY] }.into()))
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
    fn append(&mut self, bytes: &[u8], len: usize) {
        let buffer = self.buffer();
        let mut start = buffer.len;
        if start > CAPACITY - bytes.len() {
            buffer.send(true);
            start = 0;
        }
        buffer.bytes[start..][..bytes.len()].copy_from_slice(bytes);
        buffer.len = start + len;
    }

    #[inline(always)]
    pub(super) fn byte(&mut self, byte: u8) {
        self.append(&[byte], 1);
    }

    #[inline(always)]
    fn end_line(&mut self) {
        self.byte(b'\n');
        if self.buffer().sent < UNBUFFERED {
            self.buffer().send(false);
        }
    }

    #[inline(always)]
    fn digit_group(&mut self, n: u64, width: u32) {
        let (text, len) = digits::format_eight(n, width);
        self.append(&text, len);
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
                input.integer(stringify!($Integer), digits::$parser)
            }
        }
    )*};
}
read_integers!(parse_u64: i64 usize);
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

pub(super) struct Window {
    bytes: UnsafeCell<Vec<u8>>,
    cursor: AtomicUsize,
}

impl Window {
    pub fn holding(bytes: &[u8]) -> Rc<Self> {
        Rc::new(Self { bytes: bytes.to_vec().into(), cursor: 0.into() })
    }

    #[inline]
    pub fn of_stdin() -> Rc<Self> {
        thread_local!(static OWN: ManuallyDrop<Rc<Window>> = ManuallyDrop::new(Window::holding(b"")));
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

    pub fn advance(&self, len: usize) {
        self.move_to(self.cursor() + len);
    }

    pub fn refill(&self, source: &mut dyn Read) -> bool {
        // SAFETY: no borrow of the bytes outlasts a refill, and `source` cannot reach this window.
        let bytes = unsafe { &mut *self.bytes.get() };
        bytes.drain(..self.cursor.swap(0, Relaxed));
        let kept = bytes.len();
        bytes.resize(kept + BLOCK, 0);
        let added = loop {
            match source.read(&mut bytes[kept..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result.expect("cannot read"),
            }
        };
        bytes.truncate(kept + added);
        added > 0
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
            let left: &[u8] = match last_used.swap(self as *const _ as _, Relaxed).as_ref() {
                None => b"\n",
                Some(last) if std::ptr::eq(last, self) => b"",
                Some(last) => &last.bytes()[last.cursor.swap(last.bytes().len(), Relaxed)..],
            };
            if !left.is_empty() {
                (*self.bytes.get()).extend(left);
                return true;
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
use crate::algo::algebra::{One, Ring, Zero};
use crate::algo::io::{Input, Output, Readable, Writable};
use std::marker::PhantomData;

pub type ModInt<const M: u32> = Modular<Fixed<M>>;

pub type Mod998244353 = ModInt<998_244_353>;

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
from_integers!(u32, i32; u64, i64);

impl<M: Modulus> Zero for Modular<M> {
    #[inline]
    fn zero() -> Self {
        Self::default()
    }
}

impl<M: Modulus> One for Modular<M> {
}

impl<M: Modulus> Ring for Modular<M> {
}

impl<M: Modulus> Readable for Modular<M> {
    #[inline(always)]
    fn read(input: &mut Input) -> Self {
        let value: i64 = input.read();
        let reduced = (0..i64::from(M::get())).contains(&value);
        if reduced { Self::raw(value as u32) } else { Self::from(value) }
    }
}

impl<M> Writable for Modular<M> {
    #[inline(always)]
    fn write(&self, out: &mut Output) {
        out.print(self.0);
    }
}
}
mod modulus { // Where a modular integer's type gets its modulus from.
pub trait Modulus: Copy + Default + Eq + std::hash::Hash {
    fn get() -> u32;

    #[inline]
    fn reduce(value: u64) -> u32 {
        (value % u64::from(Self::get())) as u32
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fixed<const M: u32>;

impl<const M: u32> Modulus for Fixed<M> {
    #[inline]
    fn get() -> u32 {
        M
    }
}
}
mod operators { // Arithmetic on modular integers.
use super::{Modular, Modulus};
use std::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};

#[inline]
fn difference<M: Modulus>(a: u32, b: u32) -> Modular<M> {
    let (wrapped, borrowed) = a.overflowing_sub(b);
    Modular::raw(wrapped.wrapping_add(if borrowed { M::get() } else { 0 }))
}

#[inline]
fn complement<M: Modulus>(a: Modular<M>) -> u32 {
    M::get() - a.val()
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
operator!(Add add, AddAssign add_assign, |a, b| difference(a.val(), complement(b)));
operator!(Sub sub, SubAssign sub_assign, |a, b| difference(a.val(), b.val()));
operator!(Mul mul, MulAssign mul_assign, |a, b| {
    Self::from(u64::from(a.val()) * u64::from(b.val()))
});

impl<M: Modulus> Neg for Modular<M> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        difference(0, self.val())
    }
}
}

pub use modular::{Mod998244353, Modular};
pub use modulus::{Fixed, Modulus};
}

pub mod number { // Number theory on 64-bit integers.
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

pub use floor_root::floor_root;
pub use sieve::primes;
}
}
