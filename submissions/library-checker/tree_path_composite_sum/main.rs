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
pub mod algebra { // Monoids.
mod monoid { // The traits of an associative operation.
pub trait Monoid {
    type Value: Clone;

    fn identity() -> Self::Value;

    fn combine(left: &Self::Value, right: &Self::Value) -> Self::Value;
}
}

pub use monoid::Monoid;
}

pub mod graph { // Graphs in compressed rows, and their paths, orders and components.
mod graph { // The one graph type.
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

impl<W> IntoEdge<W> for (usize, usize, W) {
    #[inline]
    fn into_edge(self) -> (usize, usize, W) {
        self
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
    #[track_caller]
    pub fn undirected(n: usize, edges: impl IntoIterator<Item = impl IntoEdge<W>>) -> Self {
        Self::build(n, edges, false)
    }

    #[inline]
    #[track_caller]
    fn build(n: usize, edges: impl IntoIterator<Item = impl IntoEdge<W>>, directed: bool) -> Self {
        let edges = edges.into_iter();
        let mut list = Vec::with_capacity(edges.size_hint().0);
        for (from, to, weight) in edges.map(IntoEdge::into_edge) {
            assert!(from < n && to < n, "edge ({from}, {to}) is not within 0..{n}");
            list.push((from as u32, to as u32, weight));
        }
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
    #[track_caller]
    pub fn edges_from(
        &self,
        from: usize,
    ) -> impl DoubleEndedIterator<Item = Edge<W>> + ExactSizeIterator + '_ {
        let row = self.row(from).iter();
        row.map(move |&(to, id, weight)| Edge { from, to: to as usize, id: id as usize, weight })
    }

    #[inline]
    #[track_caller]
    pub(super) fn row(&self, from: usize) -> &[(u32, u32, W)] {
        &self.rows[self.starts[from] as usize..self.starts[from + 1] as usize]
    }
}
}

pub use graph::{Edge, Graph};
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
use super::digits;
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
    fn digit_group(&mut self, n: u64, width: u32) {
        let (text, len) = digits::format_eight(n, width);
        self.room(8).copy_from_slice(&text);
        self.len += len;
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
read_tuple!(A B);
read_tuple!(A B C);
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
from_integers!(u32, i32; u64, i64; usize, isize);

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
use std::ops::{Add, AddAssign, Mul, MulAssign, Neg};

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
operator!(Add add, AddAssign add_assign, |a, b| difference(a.value(), complement(b)));
operator!(Mul mul, MulAssign mul_assign, |a, b| {
    Self::from(u64::from(a.value()) * u64::from(b.value()))
});

impl<M: Modulus> Neg for Modular<M> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        difference(0, self.value())
    }
}
}

pub use modular::{Mod998244353, Modular};
pub use modulus::{Fixed, Modulus};
}

pub mod tree { // Rooted trees, paths and dynamic forests.
mod reroot { // A tree DP for every choice of root at once.
use super::top_down::top_down;
use crate::algo::algebra::Monoid;
use crate::algo::graph::{Edge, Graph};

#[track_caller]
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
mod top_down { // The order in which the algorithms on a tree visit it.
use crate::algo::graph::{Edge, Graph};

#[track_caller]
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
