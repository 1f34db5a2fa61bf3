// Bundled by pasteup from crates/solutions/boj/2150/main.rs

// Strongly Connected Component: Tarjan's search finds the components; sorting each, and then the
// list of them, gives the order that is asked for. O(V log V + E).

use algo::graph::{Graph, strongly_connected_components};
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read::<(usize, usize)>();
    let graph = Graph::directed(n, (0..m).map(|_| (input.one_based(), input.one_based())));
    let mut lines: Vec<Vec<usize>> = Vec::new();
    for component in strongly_connected_components(&graph).iter() {
        let mut vertices: Vec<usize> = component.iter().map(|vertex| vertex + 1).collect();
        vertices.sort_unstable();
        lines.push(vertices);
    }
    lines.sort_unstable();
    out.line(lines.len());
    out.lines(lines.iter().map(|vertices| (vertices, -1)));
}

#[allow(warnings)]
pub mod algo {
pub mod graph { // Graphs in compressed rows, and their paths, orders and components.
mod connectivity { // Components, cuts and what follows from them.
pub(super) mod components { // Three kinds of component, from one depth-first search with low links.
use crate::algo::graph::{Graph, Groups};

#[track_caller]
pub fn strongly_connected_components<W: Copy>(graph: &Graph<W>) -> Groups {
    search(graph, Kind::Strong)
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Strong,
    TwoEdge,
    Block,
}

const UNSEEN: u32 = 0;
const GROUPED: u32 = u32::MAX;

#[inline(always)]
#[track_caller]
fn search<W: Copy>(graph: &Graph<W>, kind: Kind) -> Groups {
    assert!(kind == Kind::Strong || !graph.is_directed(), "the graph must be undirected");
    let mut groups = Groups::new(graph.vertex_count());
    // The vertices that were seen and have no group yet; a rank is a place among them, from 1.
    let mut open: Vec<u32> = Vec::new();
    let mut ranks = vec![UNSEEN; graph.vertex_count()];
    let mut callers = Vec::new();
    for root in 0..graph.vertex_count() {
        if ranks[root] != UNSEEN {
            continue;
        }
        open.push(root as u32);
        ranks[root] = 1;
        // Of the vertex in hand: the edges left, its rank, the least rank that its subtree reaches,
        // and the edge that led to it.
        let (mut edges, mut rank, mut low, mut entry) = (graph.row(root).iter(), 1, 1, u32::MAX);
        loop {
            if let Some(&(to, id, _)) = edges.next() {
                if ranks[to as usize] == UNSEEN {
                    callers.push((edges, rank, low, entry));
                    open.push(to);
                    rank = open.len() as u32;
                    ranks[to as usize] = rank;
                    (edges, low, entry) = (graph.row(to as usize).iter(), rank, id);
                } else if kind != Kind::TwoEdge || id != entry {
                    low = low.min(ranks[to as usize]);
                }
                continue;
            }
            let caller = callers.pop();
            let joint = caller.as_ref().filter(|_| kind == Kind::Block).map(|caller| caller.1);
            if low >= joint.unwrap_or(rank) {
                let members = open[rank as usize - 1..].iter().map(|&vertex| vertex as usize);
                let members = members.inspect(|&vertex| ranks[vertex] = GROUPED);
                if let Some(joint) = joint {
                    groups.prepend(members.chain([open[joint as usize - 1] as usize]));
                } else if kind != Kind::Block || graph.neighbours(root).all(|to| to == root) {
                    groups.prepend(members);
                }
                open.truncate(rank as usize - 1);
            }
            let Some(caller) = caller else { break };
            (edges, rank, low, entry) = (caller.0, caller.1, caller.2.min(low), caller.3);
        }
    }
    groups
}
}
pub(super) mod groups { // A list of sets of vertices, in one allocation.
#[derive(Clone, Debug)]
pub struct Groups {
    vertex_count: usize,
    members: Vec<usize>,
    ends: Vec<u32>,
}

impl Groups {
    pub(in crate::algo::graph) fn new(vertex_count: usize) -> Self {
        let mut ends = Vec::with_capacity(vertex_count + 1);
        ends.push(0);
        Self { vertex_count, members: Vec::with_capacity(vertex_count), ends }
    }

    #[inline]
    pub(in crate::algo::graph) fn prepend(&mut self, members: impl Iterator<Item = usize>) {
        members.for_each(|vertex| self.members.push(vertex));
        self.ends.push(self.members.len() as u32);
    }

    #[inline]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &[usize]> + ExactSizeIterator {
        self.ends.windows(2).rev().map(|ends| &self.members[ends[0] as usize..ends[1] as usize])
    }
}
}
}
mod graph { // The one graph type.
pub trait IntoEdge<W> {
    fn into_edge(self) -> (usize, usize, W);
}

impl IntoEdge<()> for (usize, usize) {
    #[inline]
    fn into_edge(self) -> (usize, usize, ()) {
        (self.0, self.1, ())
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

    pub fn is_directed(&self) -> bool {
        self.directed
    }

    #[inline]
    #[track_caller]
    pub fn neighbours(
        &self,
        from: usize,
    ) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + '_ {
        self.row(from).iter().map(|edge| edge.0 as usize)
    }

    #[inline]
    #[track_caller]
    pub(super) fn row(&self, from: usize) -> &[(u32, u32, W)] {
        &self.rows[self.starts[from] as usize..self.starts[from + 1] as usize]
    }
}
}

pub use connectivity::components::strongly_connected_components;
pub use connectivity::groups::Groups;
pub use graph::Graph;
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
    pub fn one_based(&mut self) -> usize {
        self.read::<usize>().checked_sub(1).expect("expected an index from 1, found 0")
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
read_integers!(parse_u64: usize);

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

impl<T: Writable> Writable for Vec<T> {
    fn write(&self, out: &mut Output) {
        self[..].write(out);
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
write_unsigned!(integer: usize);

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
