// Bundled by pasteup from crates/solutions/library-checker/rectangle_sum/main.rs

// Rectangle Sum: a rectangle holds what lies left of its right side, less what lies left of its
// left side. Sweep the sides in order of x, and keep the weights of the points that were passed in
// a Fenwick tree by y. O((N + Q) log(N + Q)).

use algo::algebra::Sum;
use algo::io::{Input, Output};
use algo::sequence::Compression;
use algo::structures::FenwickTree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let mut points = input.vec::<(u32, u32, i64)>(n);
    let rows = Compression::new(points.iter().map(|&(_, y, _)| y));
    let mut sides = Vec::new();
    for query in 0..q {
        let (l, d, r, u) = input.read::<(u32, u32, u32, u32)>();
        let ranks = rows.ranks_within(d..u);
        sides.extend([(l, ranks.clone(), query, -1), (r, ranks, query, 1)]);
    }
    points.sort_unstable_by_key(|&(x, ..)| x);
    sides.sort_unstable_by_key(|&(x, ..)| x);

    let mut passed = FenwickTree::<Sum<i64>>::new(rows.sorted().len());
    let mut ahead = points.into_iter().peekable();
    let mut totals = vec![0; q];
    for (side_x, ranks, query, sign) in sides {
        while let Some((_, y, weight)) = ahead.next_if(|&(x, ..)| x < side_x) {
            passed.add(rows.rank(&y), weight);
        }
        totals[query] += sign * passed.fold(ranks);
    }
    out.lines(totals);
}

#[allow(warnings)]
pub mod algo {
pub use crate::algo::deps::algo_algebra as algebra;
pub use crate::algo::deps::algo_io as io;
pub use crate::algo::deps::algo_sequence as sequence;
pub use crate::algo::deps::algo_structures as structures;

pub(crate) mod deps {
pub mod algo_algebra {
mod monoid {
pub trait Monoid {
    type Value: Clone;

    fn identity() -> Self::Value;

    fn combine(left: &Self::Value, right: &Self::Value) -> Self::Value;
}

pub trait Commutative: Monoid {}

pub trait Group: Monoid {
    fn inverse(value: &Self::Value) -> Self::Value;

    #[inline]
    fn difference(whole: &Self::Value, prefix: &Self::Value) -> Self::Value {
        Self::combine(&Self::inverse(prefix), whole)
    }
}
}
mod monoids {
use crate::algo::deps::algo_algebra::{Commutative, Group, Monoid, Zero};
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

impl<T> Commutative for Sum<T> where Self: Monoid {}

impl<T: Copy + Zero + ops::Add<Output = T> + ops::Sub<Output = T>> Group for Sum<T> {
    #[inline]
    fn inverse(value: &T) -> T {
        T::zero() - *value
    }
    #[inline]
    fn difference(whole: &T, prefix: &T) -> T {
        *whole - *prefix
    }
}
}
mod number {
use std::num::Wrapping;

pub trait Zero {
    fn zero() -> Self;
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

impl<T: Zero> Zero for Wrapping<T> {
    fn zero() -> Self {
        Wrapping(T::zero())
    }
}
}

pub use monoid::{Commutative, Group, Monoid};
pub use monoids::Sum;
pub use number::Zero;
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
    pub fn line(&mut self, value: impl Writable) {
        value.write(self);
        self.byte(b'\n');
    }

    #[inline]
    pub fn lines(&mut self, values: impl IntoIterator<Item = impl Writable>) {
        values.into_iter().for_each(|value| self.line(value));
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

pub use input::Input;
pub use output::Output;
pub use writable::Writable;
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

pub mod algo_sequence {
mod compression {
use std::ops::{Bound, Range, RangeBounds};

#[derive(Clone, Debug)]
pub struct Compression<T> {
    sorted: Vec<T>,
}

impl<T: Ord> Compression<T> {
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let mut sorted: Vec<T> = values.into_iter().collect();
        sorted.sort_unstable();
        sorted.dedup();
        Self { sorted }
    }

    pub fn sorted(&self) -> &[T] {
        &self.sorted
    }

    pub fn rank(&self, value: &T) -> usize {
        self.sorted.partition_point(|other| other < value)
    }

    pub fn ranks_within(&self, range: impl RangeBounds<T>) -> Range<usize> {
        let after = |value| self.sorted.partition_point(|other| other <= value);
        let start = match range.start_bound() {
            Bound::Included(value) => self.rank(value),
            Bound::Excluded(value) => after(value),
            Bound::Unbounded => 0,
        };
        let end = match range.end_bound() {
            Bound::Included(value) => after(value),
            Bound::Excluded(value) => self.rank(value),
            Bound::Unbounded => self.sorted.len(),
        };
        start..end.max(start)
    }
}
}

pub use compression::Compression;
}

pub mod algo_structures {
mod fenwick_tree {
use crate::algo::deps::algo_algebra::{Commutative, Group};
use crate::algo::deps::algo_range::resolve;
use std::ops::RangeBounds;

#[inline(always)]
fn slot(end: usize) -> usize {
    end + (end >> 9)
}

#[derive(Clone, Debug)]
pub struct FenwickTree<M: Commutative> {
    len: usize,
    folds: Vec<M::Value>,
}

impl<M: Commutative> FenwickTree<M> {
    pub fn new(len: usize) -> Self {
        Self { len, folds: vec![M::identity(); slot(len) + 1] }
    }

    #[inline]
    pub fn add(&mut self, index: usize, value: M::Value) {
        assert!(index < self.len, "index {index} is not within 0..{}", self.len);
        let mut end = index + 1;
        while let Some(fold) = self.folds.get_mut(slot(end)) {
            *fold = M::combine(fold, &value);
            end += end & end.wrapping_neg();
        }
    }

    #[inline]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> M::Value
    where
        M: Group,
    {
        let range = resolve(range, self.len);
        // One loop serves both ends until they meet. An end that is 0 reads the identity.
        let (mut start, mut end) = (range.start, range.end);
        let (mut before, mut through) = (M::identity(), M::identity());
        while start != end {
            before = M::combine(&before, &self.folds[slot(start)]);
            through = M::combine(&through, &self.folds[slot(end)]);
            (start, end) = (start & start.wrapping_sub(1), end & end.wrapping_sub(1));
        }
        M::difference(&through, &before)
    }
}
}

pub use fenwick_tree::FenwickTree;
}
}
}
