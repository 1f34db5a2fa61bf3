// Bundled by pasteup from crates/solutions/boj/1557/main.rs

// Square-free: by inclusion and exclusion, there are Σ μ(d) ⌊x / d²⌋ square-free numbers up to x.
// More than half of all numbers are, so search up to 2K. O(√K log K).

use algo::io::Input;
use algo::number::{FactorSieve, floor_root};
use algo::search::first_true;

fn main() {
    let mut input = Input::stdin();
    let k: i64 = input.read();
    let mobius = FactorSieve::up_to(floor_root(2 * k as u64, 2) as usize).mobius();
    let count = |x: i64| -> i64 {
        (1..).zip(&mobius[1..]).map(|(d, &sign)| i64::from(sign) * (x / (d * d))).sum()
    };
    println!("{}", first_true(1..=2 * k, |x| count(x) >= k).unwrap());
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
unsigned_zero!(u64);

macro_rules! one {
    ($($T:ty)*) => {$(
        impl One for $T {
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
            #[inline]
            fn checked_sum(a: Self, b: Self) -> Option<Self> {
                a.checked_add(b)
            }
        }
    )*};
}
bounded!(i8 i64 u64);
}

pub use integer::Integer;
pub use number::{Bounded, Ring};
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
read_integers!(parse_u64: i64);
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

pub use input::{Input, Readable};
}

pub mod number { // Number theory on 64-bit integers.
mod factor_sieve { // The least prime factor of every number up to a limit.
#[derive(Clone, Debug)]
pub struct FactorSieve {
    least_factors: Vec<u32>,
}

impl FactorSieve {
    #[track_caller]
    pub fn up_to(limit: usize) -> Self {
        assert!(u32::try_from(limit).is_ok(), "the limit {limit} is too large");
        let (mut least_factors, mut primes) = (vec![0; limit + 1], Vec::new());
        for n in 2..=limit {
            if least_factors[n] == 0 {
                least_factors[n] = n as u32;
                primes.push(n);
            }
            // Each composite is reached once, as its least factor times the rest.
            let least = least_factors[n] as usize;
            for &prime in primes.iter().take_while(|&&p| p <= least && p * n <= limit) {
                least_factors[prime * n] = prime as u32;
            }
        }
        Self { least_factors }
    }

    pub fn mobius(&self) -> Vec<i8> {
        self.tabulate(|rest: i8, _, repeated| if repeated { 0 } else { -rest })
    }

    fn tabulate<T: Copy + From<bool>>(&self, step: impl Fn(T, u32, bool) -> T) -> Vec<T> {
        let mut table: Vec<T> = (0..self.least_factors.len()).map(|n| T::from(n == 1)).collect();
        for (n, &prime) in self.least_factors.iter().enumerate().skip(2) {
            let rest = (n as u32 / prime) as usize;
            table[n] = step(table[rest], prime, self.least_factors[rest] == prime);
        }
        table
    }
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

pub use factor_sieve::FactorSieve;
pub use floor_root::floor_root;
}

pub mod search { // Searches.
mod binary { // Binary search on the answer.
use crate::algo::algebra::Bounded;
use std::ops::{Add, BitAnd, BitXor, Bound, RangeBounds, Shr, Sub};

pub trait Bisectable:
    Bounded
    + Ord
    + From<bool>
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitXor<Output = Self>
    + Shr<u32, Output = Self>
{
}

macro_rules! bisectable {
    ($($integer:ty)*) => { $(impl Bisectable for $integer {})* };
}
bisectable!(i8 i64 u64);

pub fn first_true<T: Bisectable>(
    range: impl RangeBounds<T>,
    mut holds: impl FnMut(T) -> bool,
) -> Option<T> {
    let (mut low, mut high) = ends(&range)?;
    let (zero, one) = (T::from(false), T::from(true));
    let (open_below, open_above) = (low == T::LEAST && low < zero, high >= T::GREATEST - one);
    let start = if open_below && (open_above || high > zero) {
        zero
    } else if open_above {
        low
    } else {
        high
    };
    // Doubling stops before it overflows.
    let doubled = |step: T| T::checked_sum(step, step).unwrap_or(step);
    let mut step = one;
    if holds(start) {
        high = start;
        while open_below && low < high {
            let probe = T::checked_sum(high, zero - step).unwrap_or(low);
            if !holds(probe) {
                low = probe + one;
                break;
            }
            (high, step) = (probe, doubled(step));
        }
    } else {
        let mut probe = start;
        loop {
            if probe == high {
                return None;
            }
            low = probe + one;
            probe = T::checked_sum(probe, step).map_or(high, |probe| probe.min(high));
            if holds(probe) {
                break;
            }
            step = doubled(step);
        }
        high = probe;
    }
    while low < high {
        // The mean, rounded down, without forming the sum.
        let middle = (low & high) + ((low ^ high) >> 1);
        if holds(middle) {
            high = middle;
        } else {
            low = middle + T::from(true);
        }
    }
    Some(low)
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
}

pub use binary::first_true;
}
}
