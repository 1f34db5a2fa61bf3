// Bundled by pasteup from crates/solutions/library-checker/range_affine_range_sum/main.rs

// Range Affine Range Sum: the map b x + c takes the sum s of k values to b s + c k, so a lazy
// segment tree can apply it to a whole node. O(N + Q log N).

use algo::algebra::{Affine, Sum};
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::structures::LazySegmentTree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let mut sums = LazySegmentTree::<Sum<Mint>, Affine<Mint>>::from_vec(input.vec(n));
    for _ in 0..q {
        match input.read::<(u8, usize, usize)>() {
            (0, l, r) => sums.apply(l..r, input.read()),
            (_, l, r) => out.line(sums.fold(l..r)),
        }
    }
}

#[allow(warnings)]
pub mod algo {
pub use crate::algo::deps::algo_algebra as algebra;
pub use crate::algo::deps::algo_io as io;
pub use crate::algo::deps::algo_modint as modint;
pub use crate::algo::deps::algo_structures as structures;

pub(crate) mod deps {
pub mod algo_algebra {
mod action {
use crate::algo::deps::algo_algebra::{Monoid, Ring, Sum};
use std::marker::PhantomData;

pub trait Action<M: Monoid>: Monoid {
    fn apply(map: &Self::Value, fold: &M::Value, len: usize) -> M::Value;
}

#[derive(Clone, Debug)]
pub struct Affine<T>(PhantomData<T>);

impl<T: Ring> Monoid for Affine<T> {
    type Value = (T, T);
    #[inline]
    fn identity() -> (T, T) {
        (T::one(), T::zero())
    }
    #[inline]
    fn combine(&(a, b): &(T, T), &(c, d): &(T, T)) -> (T, T) {
        (c * a, c * b + d)
    }
}

impl<T: Ring> Action<Sum<T>> for Affine<T> {
    #[inline]
    fn apply(&(a, b): &(T, T), sum: &T, len: usize) -> T {
        a * *sum + b * T::from_count(len)
    }
}
}
mod monoid {
pub trait Monoid {
    type Value: Clone;

    fn identity() -> Self::Value;

    fn combine(left: &Self::Value, right: &Self::Value) -> Self::Value;
}
}
mod monoids {
use crate::algo::deps::algo_algebra::{Monoid, Zero};
use std::{marker::PhantomData, ops};

#[derive(Clone, Debug)]
pub struct Sum<T>(PhantomData<T>);

impl<T: Copy + Zero + ops::Add<Output = T>> Monoid for Sum<T> {
    type Value = T;
    #[inline]
    fn identity() -> T {
        T::zero()
    }
    #[inline]
    fn combine(left: &T, right: &T) -> T {
        *left + *right
    }
}
}
mod number {
use std::num::Wrapping;
use std::ops::{Add, AddAssign, Mul, MulAssign, Sub, SubAssign};

pub trait Zero {
    fn zero() -> Self;
}

pub trait One {
    fn one() -> Self;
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
zero!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64);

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
one!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64);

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
ring!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64);

impl<T: Zero> Zero for Wrapping<T> {
    fn zero() -> Self {
        Wrapping(T::zero())
    }
}

impl<T: One> One for Wrapping<T> {
    fn one() -> Self {
        Wrapping(T::one())
    }
}

impl<T: Ring> Ring for Wrapping<T>
where
    Self: Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>,
    Self: AddAssign + SubAssign + MulAssign,
{
    fn from_count(count: usize) -> Self {
        Wrapping(T::from_count(count))
    }
}
}

pub use action::{Action, Affine};
pub use monoid::Monoid;
pub use monoids::Sum;
pub use number::{One, Ring, Zero};
}

pub mod algo_io {
mod input {
use std::io::{ErrorKind, Read};
use std::str::{FromStr, from_utf8};

const BYTES: u64 = u64::MAX / 255;
const TENS: [u64; 9] = [1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000];

pub struct Input<'a> {
    source: Box<dyn Read + 'a>,
    text: Vec<u8>,
    at: usize,
}

impl<'a> Input<'a> {
    pub fn stdin() -> Self {
        Self::new(std::io::stdin())
    }

    pub fn new(source: impl Read + 'a) -> Self {
        Self { source: Box::new(source), text: vec![b'\n'], at: 0 }
    }

    #[inline(always)]
    pub fn read<T: Readable>(&mut self) -> T {
        T::read(self)
    }

    #[inline]
    pub fn vec<T: Readable>(&mut self, len: usize) -> Vec<T> {
        (0..len).map(|_| self.read()).collect()
    }

    pub fn line(&mut self) -> String {
        self.next_line().expect("expected a line, found the end of input")
    }

    pub fn next_line(&mut self) -> Option<String> {
        let first = self.find(0, |byte| byte > b' ' || byte == b'\n');
        if self.text.get(self.at + first).map_or(true, |&byte| byte == b'\n') {
            self.at += first;
        }
        self.text.get(self.at)?;
        let end = self.find(1, |byte| byte == b'\n');
        self.text.get(self.at + 1)?;
        let line = &self.text[self.at + 1..self.at + end];
        self.at += end;
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let Ok(line) = from_utf8(line) else {
            panic!("expected UTF-8, found {:?}", String::from_utf8_lossy(line));
        };
        Some(line.to_owned())
    }

    fn find(&mut self, mut i: usize, stop: impl Fn(u8) -> bool) -> usize {
        loop {
            if self.at + i == self.text.len() {
                self.text.drain(..self.at);
                self.text.resize(i + 65536, 0);
                let added = loop {
                    match self.source.read(&mut self.text[i..]) {
                        Err(e) if e.kind() == ErrorKind::Interrupted => {}
                        result => break result.unwrap(),
                    }
                };
                self.text.truncate(i + added);
                self.at = 0;
            }
            match self.text.get(self.at + i) {
                Some(&byte) if !stop(byte) => i += 1,
                _ => return i,
            }
        }
    }

    fn token(&mut self) -> &[u8] {
        let start = self.find(0, |byte| byte > b' ');
        let end = self.find(start, |byte| byte <= b' ');
        self.at += end;
        &self.text[self.at + start - end..self.at]
    }

    #[cold]
    fn parse<T: FromStr>(&mut self, name: &str) -> T {
        let word = from_utf8(self.token()).expect("expected UTF-8");
        assert!(!word.is_empty(), "expected {name}, found the end of input");
        word.parse().unwrap_or_else(|_| panic!("expected {name}, found {word}"))
    }

    #[inline(always)]
    fn integer<T: TryFrom<i128> + FromStr>(&mut self, name: &str) -> T {
        let Some(text) = self.text[self.at..].get(1..32) else { return self.parse(name) };
        let sign = (T::try_from(-1).is_ok() && text[0] == b'-') as usize;
        let mut n = 0;
        for i in [sign, sign + 8, sign + 16] {
            let x = u64::from_le_bytes(text[i..i + 8].try_into().unwrap()) ^ (0x30 * BYTES);
            let stops = (x | x.wrapping_add(6 * BYTES)) & (0xf0 * BYTES);
            let len = stops.trailing_zeros() / 8;
            // Join the digits in twos, fours, then eights.
            let x = x.checked_shl(64 - 8 * len).unwrap_or(0);
            let x = (x * 10 + (x >> 8)) & 0xff00ff00ff00ff;
            let x = (x * 100 + (x >> 16)) & 0xffff0000ffff;
            n = TENS[len as usize]
                .wrapping_mul(n)
                .wrapping_add(x.wrapping_mul(10000 << 32 | 1) >> 32);
            if stops != 0 {
                let end = i + len as usize;
                let whole = sign < end && end < 20 && text[end] <= b' ';
                let n = T::try_from(n as i128 * (1 - 2 * sign as i128));
                let (true, Ok(n)) = (whole, n) else { break };
                self.at += end + 1;
                return n;
            }
        }
        self.parse(name)
    }
}

pub trait Readable {
    fn read(input: &mut Input) -> Self;
}

macro_rules! words {
    ($($T:ty)*, $read:expr) => {$(
        impl Readable for $T {
            #[inline(always)]
            fn read(input: &mut Input) -> Self {
                $read(input, stringify!($T))
            }
        }
    )*};
}
words!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize, Input::integer);
words!(f32 f64 char String, Input::parse);

macro_rules! tuples {
    ($($($T:ident)+),*) => {$(
        impl<$($T: Readable),+> Readable for ($($T),+) {
            #[inline(always)]
            fn read(input: &mut Input) -> Self {
                ($($T::read(input)),+)
            }
        }
    )*};
}
tuples!(A B, A B C, A B C D, A B C D E, A B C D E F);
}
mod output {
use crate::algo::deps::algo_io::Writable;
use std::io::Write;

const CAPACITY: usize = 1 << 16;

static DIGITS: [u32; 10000] = {
    let mut table = [0; 10000];
    let mut n = 0;
    while n < 10000 {
        table[n as usize] = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        n += 1;
    }
    table
};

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

    #[inline(always)]
    pub fn print(&mut self, value: impl Writable) {
        value.write(self);
    }

    #[inline(always)]
    pub fn line(&mut self, value: impl Writable) {
        value.write(self);
        self.byte(b'\n');
    }

    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        for block in bytes.chunks(CAPACITY) {
            self.room(block.len()).copy_from_slice(block);
            self.len += block.len();
        }
    }

    #[cold]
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
    pub(super) fn printed(&self) -> usize {
        self.flushed.wrapping_add(self.len)
    }

    #[inline(always)]
    pub(super) fn spaced(&mut self, start: usize, value: impl Writable) {
        let before = self.printed();
        if before != start {
            self.byte(b' ');
        }
        value.write(self);
        if before != start && self.printed() == before.wrapping_add(1) {
            self.len = self.len.saturating_sub(1);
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

    #[inline(always)]
    fn digits(&mut self, n: u64, width: u32) {
        let digits = DIGITS[n as usize / 10000] as u64 | (DIGITS[n as usize % 10000] as u64) << 32;
        let zeros = (digits | 1 << (64 - 8 * width)).trailing_zeros() / 8;
        let text = (digits | 0x3030303030303030) >> (8 * zeros);
        self.room(8).copy_from_slice(&text.to_le_bytes());
        self.len += 8 - zeros as usize;
    }

    #[inline(always)]
    pub(super) fn integer(&mut self, n: u128) {
        const E8: u64 = 100_000_000;
        match u64::try_from(n) {
            Ok(n) if n < E8 => self.digits(n, 1),
            Ok(n) => {
                if n < E8 * E8 {
                    self.digits(n / E8, 1);
                } else {
                    self.digits(n / E8 / E8, 1);
                    self.digits(n / E8 % E8, 8);
                }
                self.digits(n % E8, 8);
            }
            Err(_) => self.wide_integer(n),
        }
    }

    #[inline(never)]
    fn wide_integer(&mut self, n: u128) {
        const E16: u128 = 10_000_000_000_000_000;
        self.integer(n / E16);
        let low = (n % E16) as u64;
        self.digits(low / 100_000_000, 8);
        self.digits(low % 100_000_000, 8);
    }
}

impl Drop for Output<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}
}
mod writable {
use crate::algo::deps::algo_io::Output;

pub trait Writable {
    fn write(&self, out: &mut Output);
}

macro_rules! writable {
    ($($T:ty),* => |$value:ident, $out:ident| $print:expr) => {$(
        impl Writable for $T {
            #[inline(always)]
            fn write(&self, $out: &mut Output) {
                let $value = self;
                $print
            }
        }
    )*};
}
writable!(u8, u16, u32, u64, u128, usize => |n, out| out.integer(*n as _));
writable!(i8, i16, i32, i64, i128, isize => |n, out| {
    if *n < 0 {
        out.byte(b'-');
    }
    out.integer(n.unsigned_abs() as _);
});
writable!(str, String => |text, out| out.bytes(text.as_bytes()));
writable!(char => |letter, out| letter.encode_utf8(&mut [0; 4]).write(out));
writable!(f32, f64, std::fmt::Arguments<'_> => |value, out| value.to_string().write(out));

impl<T: Writable + ?Sized> Writable for &T {
    #[inline(always)]
    fn write(&self, out: &mut Output) {
        T::write(self, out);
    }
}

impl<T: Writable> Writable for [T] {
    #[inline]
    fn write(&self, out: &mut Output) {
        let start = out.printed();
        self.iter().for_each(|value| out.spaced(start, value));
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

macro_rules! tuples {
    ($($($T:ident $i:tt)+),*) => {$(
        impl<$($T: Writable),+> Writable for ($($T),+) {
            #[inline]
            fn write(&self, out: &mut Output) {
                let start = out.printed();
                $(out.spaced(start, &self.$i);)+
            }
        }
    )*};
}
tuples!(A 0 B 1, A 0 B 1 C 2, A 0 B 1 C 2 D 3, A 0 B 1 C 2 D 3 E 4, A 0 B 1 C 2 D 3 E 4 F 5);
}

pub use input::{Input, Readable};
pub use output::Output;
pub use writable::Writable;
}

pub mod algo_modint {
mod modular {
use crate::algo::deps::algo_modint::{Fixed, Modulus};
use crate::algo::deps::algo_algebra::{One, Ring, Zero};
use crate::algo::deps::algo_io::{Input, Output, Readable, Writable};
use std::{fmt, marker::PhantomData, num::ParseIntError, str::FromStr};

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
    pub fn from_reduced(value: u32) -> Self {
        debug_assert!(value < M::get());
        Self(value, PhantomData)
    }

    #[inline]
    pub fn value(self) -> u32 {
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
                Self::from_reduced(M::reduce(narrow as u64))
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
from_integers!(u8, i8; u16, i16; u32, i32; u64, i64; u128, i128; usize, isize);

impl<M: Modulus> From<&Self> for Modular<M> {
    #[inline]
    fn from(value: &Self) -> Self {
        *value
    }
}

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
        if count < M::get() as usize { Self::from_reduced(count as u32) } else { Self::from(count) }
    }
}

impl<M: Modulus> Readable for Modular<M> {
    #[inline(always)]
    fn read(input: &mut Input) -> Self {
        let value: i64 = input.read();
        let reduced = (0..i64::from(M::get())).contains(&value);
        if reduced { Self::from_reduced(value as u32) } else { Self::from(value) }
    }
}

impl<M> Writable for Modular<M> {
    #[inline(always)]
    fn write(&self, out: &mut Output) {
        out.print(self.0);
    }
}

impl<M: Modulus> FromStr for Modular<M> {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse::<i128>().map(Self::from)
    }
}

impl<M> fmt::Display for Modular<M> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0, formatter)
    }
}

impl<M> fmt::Debug for Modular<M> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
}
mod modulus {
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
mod operators {
use crate::algo::deps::algo_modint::{Modular, Modulus};
use crate::algo::deps::algo_number::inverse_mod;
use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

#[inline]
fn difference<M: Modulus>(a: u32, b: u32) -> Modular<M> {
    let (wrapped, borrowed) = a.overflowing_sub(b);
    Modular::from_reduced(wrapped.wrapping_add(if borrowed { M::get() } else { 0 }))
}

#[inline]
fn complement<M: Modulus>(a: Modular<M>) -> u32 {
    M::get() - a.value()
}

macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $result:expr) => {
        impl<M: Modulus, T: Into<Self>> $Op<T> for Modular<M> {
            type Output = Self;

            #[inline]
            fn $op(self, other: T) -> Self {
                let ($a, $b): (Self, Self) = (self, other.into());
                $result
            }
        }

        impl<M: Modulus, T: Into<Self>> $Assign<T> for Modular<M> {
            #[inline]
            fn $assign(&mut self, other: T) {
                *self = $Op::$op(*self, other);
            }
        }
    };
}
operator!(Add add, AddAssign add_assign, |a, b| difference(a.value(), complement(b)));
operator!(Sub sub, SubAssign sub_assign, |a, b| difference(a.value(), b.value()));
operator!(Mul mul, MulAssign mul_assign, |a, b| {
    Self::from(u64::from(a.value()) * u64::from(b.value()))
});
operator!(Div div, DivAssign div_assign, |a, b| {
    a.mul(inverse_mod(b.value().into(), M::get().into()).expect("the divisor has no inverse"))
});

impl<M: Modulus> Neg for Modular<M> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        difference(0, self.value())
    }
}

impl<M: Modulus, T: Into<Self>> Sum<T> for Modular<M> {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self::default(), Add::add)
    }
}

impl<M: Modulus, T: Into<Self>> Product<T> for Modular<M> {
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        factors.fold(Self::from(1u32), Mul::mul)
    }
}
}

pub use modular::{Mod998244353, Modular};
pub use modulus::{Fixed, Modulus};
}

pub mod algo_number {
mod euclid {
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

pub fn inverse_mod(value: u64, modulus: u64) -> Option<u64> {
    let (divisor, x, _) = extended_gcd(value % modulus, modulus);
    (divisor == 1).then(|| if x < 0 { modulus - x.unsigned_abs() } else { x as u64 })
}
}

pub use euclid::inverse_mod;
}

pub mod algo_range {
use std::ops::{Bound, Range, RangeBounds};

#[inline]
#[track_caller]
pub fn resolve(range: impl RangeBounds<usize>, len: usize) -> Range<usize> {
    let after = |index: usize| index.checked_add(1).expect("a range reaches past usize::MAX");
    let start = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&start) => after(start),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&end) => after(end),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => len,
    };
    assert!(start <= end && end <= len, "range {start}..{end} is not within 0..{len}");
    start..end
}
}

pub mod algo_structures {
mod lazy_segment_tree {
use crate::algo::deps::algo_structures::{SegmentTree, prefetch::prefetch};
use crate::algo::deps::algo_algebra::{Action, Monoid};
use crate::algo::deps::algo_range::resolve;
use std::fmt;
use std::ops::{Range, RangeBounds};

#[derive(Clone)]
pub struct LazySegmentTree<M: Monoid, A: Action<M>> {
    tree: SegmentTree<M>,
    pending: Vec<A::Value>,
}

impl<M: Monoid, A: Action<M>> LazySegmentTree<M, A> {
    pub fn new(len: usize) -> Self {
        Self::from_vec(vec![M::identity(); len])
    }

    pub fn from_vec(values: Vec<M::Value>) -> Self {
        let tree = SegmentTree::from_vec(values);
        Self { pending: vec![A::identity(); tree.leaves()], tree }
    }

    pub fn get(&self, index: usize) -> M::Value {
        let leaf = self.tree.leaf(index);
        self.lift(leaf, self.tree.folds[leaf].clone(), 1)
    }

    pub fn fold(&self, range: impl RangeBounds<usize>) -> M::Value {
        let range = resolve(range, self.tree.len);
        if range.len() <= 1 {
            return if range.is_empty() { M::identity() } else { self.get(range.start) };
        }
        // Climb from both ends. Maps are applied to the two partial folds, not pushed down.
        let folds = &self.tree.folds[..];
        let (mut a, mut b) = (self.tree.leaf(range.start), self.tree.leaf(range.end - 1));
        self.prefetch_above([a, b]);
        let (mut left, mut right) = (folds[a].clone(), folds[b].clone());
        let (mut left_len, mut right_len, mut width) = (1, 1, 1);
        while a ^ b != 1 {
            // A sibling outside the range is read as node 0, the identity.
            let (after, before) = (1 - a % 2, b % 2);
            left = M::combine(&left, &folds[(a ^ 1) * after]);
            right = M::combine(&folds[(b ^ 1) * before], &right);
            (left_len, right_len) = (left_len + width * after, right_len + width * before);
            (a, b, width) = (a / 2, b / 2, width * 2);
            left = A::apply(&self.pending[a], &left, left_len);
            right = A::apply(&self.pending[b], &right, right_len);
        }
        self.lift(a, M::combine(&left, &right), range.len())
    }

    pub fn apply(&mut self, range: impl RangeBounds<usize>, map: A::Value) {
        let range = resolve(range, self.tree.len);
        if range.is_empty() {
            return;
        }
        let (mut a, mut b) = (self.tree.leaf(range.start), self.tree.leaf(range.end - 1));
        self.prefetch_above([a, b]);
        // The ways down to the two ends part into two nodes of this height.
        let fork = ((a ^ b) | 1).ilog2();
        let shared = fork + u32::from(a != b)..a.ilog2();
        let mut owed = self.descend(a, shared, A::identity(), |owed, _| owed.clone());
        if a != b {
            owed = self.take_pending(a >> fork >> 1, &owed);
        }
        // Below the fork, the siblings on the inner side are in the range.
        let maps = [A::identity(), map];
        for (side, &leaf) in [a, b][..1 + usize::from(a != b)].iter().enumerate() {
            let with_map = |owed: &_, sibling: usize| A::combine(owed, &maps[(sibling % 2) ^ side]);
            let owed = self.descend(leaf, 0..fork, owed.clone(), with_map);
            self.apply_to(leaf, &A::combine(&owed, &maps[1]), 1);
        }
        while a > 1 {
            (a, b) = (a / 2, b / 2);
            self.tree.pull(a);
            self.tree.pull(b);
        }
    }

    #[inline]
    fn lift(&self, mut node: usize, mut fold: M::Value, len: usize) -> M::Value {
        while node > 1 {
            node /= 2;
            fold = A::apply(&self.pending[node], &fold, len);
        }
        fold
    }

    #[inline(always)]
    fn prefetch_above(&self, leaves: [usize; 2]) {
        for height in 0..8 {
            for leaf in leaves {
                prefetch(&self.tree.folds, leaf >> height);
                prefetch(&self.pending, leaf >> height >> 1);
            }
        }
    }

    #[inline(always)]
    fn descend(
        &mut self,
        leaf: usize,
        heights: Range<u32>,
        mut owed: A::Value,
        for_sibling: impl Fn(&A::Value, usize) -> A::Value,
    ) -> A::Value {
        for height in heights.rev() {
            let sibling = (leaf >> height) ^ 1;
            owed = self.take_pending(sibling / 2, &owed);
            self.apply_to(sibling, &for_sibling(&owed, sibling), 1 << height);
        }
        owed
    }

    #[inline(always)]
    fn take_pending(&mut self, node: usize, then: &A::Value) -> A::Value {
        A::combine(&std::mem::replace(&mut self.pending[node], A::identity()), then)
    }

    #[inline(always)]
    fn apply_to(&mut self, node: usize, map: &A::Value, len: usize) {
        self.tree.folds[node] = A::apply(map, &self.tree.folds[node], len);
        if let Some(pending) = self.pending.get_mut(node) {
            *pending = A::combine(pending, map);
        }
    }
}

impl<M: Monoid, A: Action<M>> fmt::Debug for LazySegmentTree<M, A>
where
    M::Value: fmt::Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries((0..self.tree.len).map(|index| self.get(index))).finish()
    }
}
}
mod prefetch {
#[inline(always)]
pub(super) fn prefetch<T>(items: &[T], index: usize) {
    let _address = items.as_ptr().wrapping_add(index);
    // SAFETY: a prefetch reads nothing and never faults, and every x86-64 has the instruction.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_address.cast());
    }
}
}
mod segment_tree {
use crate::algo::deps::algo_algebra::Monoid;
use crate::algo::deps::algo_range::resolve;
use std::ops::RangeBounds;

#[derive(Clone, Debug)]
pub struct SegmentTree<M: Monoid> {
    pub(super) len: usize,
    pub(super) folds: Vec<M::Value>,
}

impl<M: Monoid> SegmentTree<M> {
    pub fn new(len: usize) -> Self {
        Self { len, folds: vec![M::identity(); 2 * len.next_power_of_two()] }
    }

    pub fn from_vec(values: Vec<M::Value>) -> Self {
        let mut tree = Self::new(values.len());
        let leaves = tree.leaves();
        tree.folds[leaves..].iter_mut().zip(values).for_each(|(leaf, value)| *leaf = value);
        (1..leaves).rev().for_each(|node| tree.pull(node));
        tree
    }

    pub fn get(&self, index: usize) -> M::Value {
        self.folds[self.leaf(index)].clone()
    }

    #[inline]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> M::Value {
        let range = resolve(range, self.len);
        let (mut start, mut end) = (range.start + self.leaves(), range.end + self.leaves());
        let (mut left, mut right) = (M::identity(), M::identity());
        while start < end {
            // Node 0 is the identity: reading it is quicker than a branch that cannot be predicted.
            left = M::combine(&left, &self.folds[start * (start % 2)]);
            right = M::combine(&self.folds[(end - 1) * (end % 2)], &right);
            (start, end) = ((start + 1) / 2, end / 2);
        }
        M::combine(&left, &right)
    }

    #[inline]
    pub(super) fn leaves(&self) -> usize {
        self.folds.len() / 2
    }

    #[inline]
    pub(super) fn leaf(&self, index: usize) -> usize {
        assert!(index < self.len, "index {index} is not within 0..{}", self.len);
        self.leaves() + index
    }

    #[inline]
    pub(super) fn pull(&mut self, node: usize) {
        self.folds[node] = M::combine(&self.folds[2 * node], &self.folds[2 * node + 1]);
    }
}
}

pub use lazy_segment_tree::LazySegmentTree;
pub use segment_tree::SegmentTree;
}
}
}
