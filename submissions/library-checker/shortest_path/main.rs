// Bundled by pasteup from crates/solutions/library-checker/shortest_path/main.rs

// Shortest Path: Dijkstra's algorithm, stopped at the target. O(N + M log M).

use algo::graph::{Graph, shortest_path};
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m, source, target) = input.read();
    let graph = Graph::directed(n, (0..m).map(|_| input.read::<(usize, usize, u64)>()));
    let Some((cost, path)) = shortest_path(&graph, source, target) else {
        return out.line(-1);
    };
    out.line((cost, path.len() - 1));
    out.lines(path.windows(2));
}

#[allow(warnings)]
pub mod algo {
pub mod algebra { // Monoids.
mod number { // What generic code needs of a number.
use std::ops::Add;

pub trait Zero {
    fn zero() -> Self;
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
bounded!(u64);
}

pub use number::{Bounded, Zero};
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
    pub fn directed(n: usize, edges: impl IntoIterator<Item = impl IntoEdge<W>>) -> Self {
        Self::build(n, edges, true)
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

    #[inline]
    #[track_caller]
    pub fn edge(&self, id: usize) -> Edge<W> {
        let (from, to, weight) = self.list[id];
        Edge { from: from as usize, to: to as usize, id, weight }
    }

    #[track_caller]
    pub fn edges(&self) -> impl ExactSizeIterator<Item = Edge<W>> + '_ {
        (0..self.list.len()).map(|id| self.edge(id))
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
mod paths { // Shortest paths.
pub(super) mod dijkstra { // Shortest paths where no weight is negative.
use crate::algo::graph::{Graph, ShortestPaths, Weight};
use std::{cmp::Ordering, collections::BinaryHeap};

#[track_caller]
pub fn shortest_path<W: Weight>(
    graph: &Graph<W>,
    source: usize,
    target: usize,
) -> Option<(W, Vec<usize>)> {
    let paths = search(graph, [source], Some(target));
    paths.distance(target).zip(paths.path_to(target))
}

#[track_caller]
fn search<W: Weight>(
    graph: &Graph<W>,
    sources: impl IntoIterator<Item = usize>,
    target: Option<usize>,
) -> ShortestPaths<W> {
    assert!(graph.edges().all(|edge| edge.weight >= W::zero()), "a weight is negative");
    let (mut paths, sources) = ShortestPaths::start(graph.vertex_count(), sources);
    let mut heap: BinaryHeap<_> = sources.iter().map(|&v| Nearest(W::zero(), v as u32)).collect();
    // An overflow matters only if no shorter path reaches the same vertex.
    let mut too_far = Vec::new();
    while let Some(Nearest(distance, from)) = heap.pop() {
        let from = from as usize;
        if Some(from) == target {
            return paths;
        }
        if distance > paths.distances[from] {
            continue;
        }
        for edge in graph.edges_from(from) {
            let further = W::checked_sum(distance, edge.weight).unwrap_or(W::GREATEST);
            if paths.improve(from, edge.to, further) {
                heap.push(Nearest(further, edge.to as u32));
            } else if further == W::GREATEST && edge.weight != W::GREATEST {
                too_far.push(edge.to);
            }
        }
    }
    let fits = too_far.iter().all(|&vertex| paths.distance(vertex).is_some());
    assert!(fits, "a distance overflows: use a wider type for the weights");
    paths
}

struct Nearest<W>(W, u32);

impl<W: PartialOrd> Ord for Nearest<W> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.partial_cmp(&self.0).unwrap_or(Ordering::Equal)
    }
}

impl<W: PartialOrd> PartialOrd for Nearest<W> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }

    // The heap asks only this, and without a branch it sifts faster.
    #[inline]
    fn le(&self, other: &Self) -> bool {
        other.0 <= self.0
    }
}

impl<W: PartialOrd> PartialEq for Nearest<W> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<W: PartialOrd> Eq for Nearest<W> {}
}
pub(super) mod shortest_paths { // What the searches for shortest paths return.
use crate::algo::algebra::{Bounded, Zero};
use std::ops::Add;

pub trait Weight: Bounded + Zero + Add<Output = Self> {}

impl<W: Bounded + Zero + Add<Output = W>> Weight for W {}

#[derive(Clone, Debug)]
pub struct ShortestPaths<W> {
    pub(in crate::algo::graph) distances: Vec<W>,
    previous: Vec<u32>,
}

impl<W: Weight> ShortestPaths<W> {
    #[track_caller]
    pub(in crate::algo::graph) fn start(n: usize, sources: impl IntoIterator<Item = usize>) -> (Self, Vec<usize>) {
        let mut distances = vec![W::GREATEST; n];
        let mut distinct = Vec::new();
        for source in sources {
            assert!(source < n, "vertex {source} is not within 0..{n}");
            if std::mem::replace(&mut distances[source], W::zero()) == W::GREATEST {
                distinct.push(source);
            }
        }
        (Self { distances, previous: vec![0; n] }, distinct)
    }

    #[inline]
    pub(in crate::algo::graph) fn improve(&mut self, from: usize, to: usize, distance: W) -> bool {
        let shorter = distance < self.distances[to];
        if shorter {
            (self.distances[to], self.previous[to]) = (distance, from as u32 + 1);
        }
        shorter
    }

    #[inline]
    #[track_caller]
    pub fn distance(&self, vertex: usize) -> Option<W> {
        Some(self.distances[vertex]).filter(|&distance| distance != W::GREATEST)
    }

    #[track_caller]
    pub fn path_to(&self, vertex: usize) -> Option<Vec<usize>> {
        self.distance(vertex)?;
        let before = |&v: &usize| (self.previous[v] as usize).checked_sub(1);
        let mut path: Vec<usize> = std::iter::successors(Some(vertex), before).collect();
        path.reverse();
        Some(path)
    }
}
}
}

pub use graph::Graph;
pub use paths::dijkstra::shortest_path;
pub use paths::shortest_paths::{ShortestPaths, Weight};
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
    pub fn line(&mut self, value: impl Writable) {
        value.write(self);
        self.byte(b'\n');
    }

    #[inline]
    pub fn lines(&mut self, values: impl IntoIterator<Item = impl Writable>) {
        values.into_iter().for_each(|value| self.line(value));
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
read_integers!(parse_u64: i32 u64 usize);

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
read_tuple!(A B C D);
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
        let start = out.printed();
        self.iter().for_each(|value| out.spaced(start, value));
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

macro_rules! write_signed {
    ($print:ident: $($Signed:ty)*) => {$(
        impl Writable for $Signed {
            #[inline(always)]
            fn write(&self, out: &mut Output) {
                if *self < 0 {
                    out.byte(b'-');
                }
                out.$print(self.unsigned_abs() as _);
            }
        }
    )*};
}
write_signed!(integer: i32);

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
}
