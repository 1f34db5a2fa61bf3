// Bundled by pasteup from crates/solutions/library-checker/tree_path_composite_sum/main.rs

// Tree Path Composite Sum: a subtree sends its root the sum s of k arrivals, and the edge b t + c
// makes that b s + c k. Rerooting does this for every root at once. O(N).

use algo::algebra::Monoid;
use algo::graph::{Edge, Graph};
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::tree::reroot;

/// A sum of arrivals, with their number.
struct Arrivals;

impl Monoid for Arrivals {
    type Value = (Mint, usize);
    fn identity() -> (Mint, usize) {
        (Mint::new(0), 0)
    }
    fn combine(left: &(Mint, usize), right: &(Mint, usize)) -> (Mint, usize) {
        (left.0 + right.0, left.1 + right.1)
    }
}

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read::<usize>();
    let values = input.vec::<Mint>(n);
    let tree = Graph::undirected(n, input.vec::<(usize, usize, (Mint, Mint))>(n - 1));
    let totals = reroot::<Arrivals, _, _>(
        &tree,
        |vertex, &(sum, count)| (sum + values[vertex], count + 1),
        |Edge { weight: (b, c), .. }, &(sum, count)| (b * sum + c * count, count),
    );
    out.words(totals.iter().map(|&(sum, _)| sum));
}

#[allow(warnings)]
pub mod algo {
pub use crate::algo::deps::algo_algebra as algebra;
pub use crate::algo::deps::algo_graph as graph;
pub use crate::algo::deps::algo_io as io;
pub use crate::algo::deps::algo_modint as modint;
pub use crate::algo::deps::algo_tree as tree;

pub(crate) mod deps {
pub mod algo_algebra {
mod monoid {
pub trait Monoid {
    type Value: Clone;

    fn identity() -> Self::Value;

    fn combine(left: &Self::Value, right: &Self::Value) -> Self::Value;
}
}

pub use monoid::Monoid;
}

pub mod algo_graph {
mod graph {
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge<W = ()> {
    pub from: usize,
    pub to: usize,
    pub id: usize,
    pub weight: W,
}

pub trait IntoEdge<W> {
    fn into_edge(self) -> (usize, usize, W);
}

impl IntoEdge<()> for (usize, usize) {
    #[inline]
    fn into_edge(self) -> (usize, usize, ()) {
        (self.0, self.1, ())
    }
}

impl<W> IntoEdge<W> for (usize, usize, W) {
    #[inline]
    fn into_edge(self) -> (usize, usize, W) {
        self
    }
}

impl<W, E: IntoEdge<W> + Copy> IntoEdge<W> for &E {
    #[inline]
    fn into_edge(self) -> (usize, usize, W) {
        E::into_edge(*self)
    }
}

#[derive(Clone, Debug)]
pub struct Graph<W = ()> {
    directed: bool,
    list: Vec<(u32, u32, W)>,
    starts: Vec<u32>,
    rows: Vec<(u32, u32, W)>,
}

impl<W: Copy> Graph<W> {
    #[inline]
    pub fn undirected(n: usize, edges: impl IntoIterator<Item = impl IntoEdge<W>>) -> Self {
        Self::build(n, edges, false)
    }

    #[inline]
    fn build(n: usize, edges: impl IntoIterator<Item = impl IntoEdge<W>>, directed: bool) -> Self {
        let narrow = |(from, to, weight): (usize, usize, W)| {
            assert!(from < n && to < n, "edge ({from}, {to}) is not within 0..{n}");
            (from as u32, to as u32, weight)
        };
        let list: Vec<_> = edges.into_iter().map(|edge| narrow(edge.into_edge())).collect();
        assert!(n.max(list.len()) < 1 << 31, "too many vertices or edges");
        let mut starts = vec![0; n + 1];
        for &(from, to, _) in &list {
            starts[from as usize] += 1;
            if !directed {
                starts[to as usize] += 1;
            }
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        // Each row is filled from its end, which leaves `starts` at the rows' starts.
        let mut rows = list.repeat(if directed { 1 } else { 2 });
        for (id, &(from, to, weight)) in list.iter().enumerate().rev() {
            let mut place = |from: u32, to| {
                starts[from as usize] -= 1;
                rows[starts[from as usize] as usize] = (to, id as u32, weight);
            };
            place(from, to);
            if !directed {
                place(to, from);
            }
        }
        Self { directed, list, starts, rows }
    }

    #[inline]
    pub fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn edge_count(&self) -> usize {
        self.list.len()
    }

    pub fn is_directed(&self) -> bool {
        self.directed
    }

    #[inline]
    pub fn edges_from(
        &self,
        from: usize,
    ) -> impl DoubleEndedIterator<Item = Edge<W>> + ExactSizeIterator + '_ {
        let row = self.row(from).iter();
        row.map(move |&(to, id, weight)| Edge { from, to: to as usize, id: id as usize, weight })
    }

    #[inline]
    pub(super) fn row(&self, from: usize) -> &[(u32, u32, W)] {
        &self.rows[self.starts[from] as usize..self.starts[from + 1] as usize]
    }
}
}

pub use graph::{Edge, Graph};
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

    #[inline]
    pub fn words(&mut self, values: impl IntoIterator<Item = impl Writable>) {
        let start = self.printed();
        values.into_iter().for_each(|value| self.spaced(start, value));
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

pub mod algo_tree {
mod reroot {
use crate::algo::deps::algo_tree::top_down::top_down;
use crate::algo::deps::algo_algebra::Monoid;
use crate::algo::deps::algo_graph::{Edge, Graph};

pub fn reroot<M: Monoid, W: Copy, R>(
    tree: &Graph<W>,
    mut at_vertex: impl FnMut(usize, &M::Value) -> R,
    mut across: impl FnMut(Edge<W>, &R) -> M::Value,
) -> Vec<R> {
    let edges = top_down(tree, 0);
    // For each edge, what lies beyond it: as its greater end sees it, and as its lesser end does.
    let mut beyond = vec![[M::identity(), M::identity()]; edges.len()];
    let branch = |edge: Edge<W>| usize::from(edge.from < edge.to);
    for edge in edges.iter().rev() {
        let children = tree.edges_from(edge.to).filter(|other| other.id != edge.id);
        let below =
            children.fold(M::identity(), |all, e| M::combine(&all, &beyond[e.id][branch(e)]));
        let upward = Edge { from: edge.to, to: edge.from, ..*edge };
        beyond[edge.id][branch(*edge)] = across(upward, &at_vertex(edge.to, &below));
    }
    let mut whole = vec![M::identity(); tree.vertex_count()];
    let mut afters = Vec::new();
    for (vertex, entry) in [(0, None)].into_iter().chain(edges.iter().map(|e| (e.to, Some(e.id)))) {
        for edge in tree.edges_from(vertex).rev() {
            let all = M::combine(&beyond[edge.id][branch(edge)], &whole[vertex]);
            afters.push(std::mem::replace(&mut whole[vertex], all));
        }
        let mut before = M::identity();
        for (edge, after) in tree.edges_from(vertex).zip(afters.drain(..).rev()) {
            if Some(edge.id) != entry {
                let others = at_vertex(vertex, &M::combine(&before, &after));
                beyond[edge.id][1 - branch(edge)] = across(edge, &others);
            }
            before = M::combine(&before, &beyond[edge.id][branch(edge)]);
        }
    }
    whole.iter().enumerate().map(|(vertex, branches)| at_vertex(vertex, branches)).collect()
}
}
mod top_down {
use crate::algo::deps::algo_graph::{Edge, Graph};

pub(super) fn top_down<W: Copy>(graph: &Graph<W>, root: usize) -> Vec<Edge<W>> {
    let n = graph.vertex_count();
    assert!(!graph.is_directed() && graph.edge_count() + 1 == n, "not an undirected tree");
    let mut seen = vec![false; n];
    let mut is_new = |vertex: usize| !std::mem::replace(&mut seen[vertex], true);
    is_new(root);
    let (mut edges, mut from) = (Vec::with_capacity(n), root);
    for done in 0..n - 1 {
        edges.extend(graph.edges_from(from).filter(|edge| is_new(edge.to)));
        from = edges.get(done).expect("not a tree: it is not connected").to;
    }
    edges
}
}

pub use reroot::reroot;
}
}
}
