// Bundled by pasteup from crates/solutions/library-checker/general_weighted_matching/main.rs

// General Weighted Matching: Edmonds's blossoms, with a dual on each vertex and blossom that says
// which edges may be used. O(N³).

use algo::flow::max_weight_matching;
use algo::graph::Graph;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    let graph = Graph::undirected(n, input.vec::<(usize, usize, i64)>(m));
    let pairs = max_weight_matching(&graph);
    let matched = pairs.iter().filter_map(|&(u, v)| graph.edges_from(u).find(|edge| edge.to == v));
    out.line((pairs.len(), matched.map(|edge| edge.weight).sum::<i64>()));
    out.lines(pairs);
}

#[allow(warnings)]
pub mod algo {
pub mod flow { // Flows, cuts and matchings.
mod weighted_blossom { // A heaviest matching in any graph, by Edmonds's primal-dual method.
use crate::algo::graph::Graph;

pub fn max_weight_matching(graph: &Graph<i64>) -> Vec<(usize, usize)> {
    let n = graph.vertex_count();
    let mut weights = vec![vec![0; n]; n];
    for edge in graph.edges().filter(|edge| edge.from != edge.to) {
        let weight = edge.weight.max(weights[edge.from][edge.to]);
        (weights[edge.from][edge.to], weights[edge.to][edge.from]) = (weight, weight);
    }
    let heaviest = weights.iter().flatten().copied().max().unwrap_or(0);
    let single = |v: usize| Node { base: v, nearest: vec![v as u32; n], ..Node::default() };
    let mut search = Search {
        weights,
        duals: [vec![heaviest; n], vec![0; n]].concat(),
        mates: vec![None; n],
        top_of: (0..n).collect(),
        tops: (0..n).collect(),
        nodes: (0..n).map(single).chain((0..n).map(|_| Node::default())).collect(),
        unused: (n..2 * n).collect(),
    };
    while search.grow() {}
    let pairs = (0..n).filter_map(|u| Some((u, search.mates[u]?)));
    pairs.filter(|&(u, v)| u < v && search.weights[u][v] > 0).collect()
}

type Link = (usize, usize);

#[derive(Clone, Copy, Default, PartialEq)]
enum Label {
    #[default]
    Free,
    Outer,
    Inner,
}

#[derive(Clone, Default)]
struct Node {
    parent: Option<usize>,
    base: usize,
    cycle: Vec<(usize, Link)>,
    nearest: Vec<u32>,
    label: Label,
    entry: Option<Link>,
    best: Option<(i64, Link)>,
}

struct Search {
    weights: Vec<Vec<i64>>,
    duals: Vec<i64>,
    mates: Vec<Option<usize>>,
    top_of: Vec<usize>,
    tops: Vec<usize>,
    nodes: Vec<Node>,
    unused: Vec<usize>,
}

impl Search {
    fn grow(&mut self) -> bool {
        let n = self.mates.len();
        self.nodes
            .iter_mut()
            .for_each(|node| (node.label, node.entry, node.best) = (Label::Free, None, None));
        let roots: Vec<usize> = (0..n).filter(|&v| self.mates[v].is_none()).collect();
        roots.iter().for_each(|&root| self.make_outer(self.top_of[root], None));
        loop {
            let step_for = |&id: &usize| match self.nodes[id].label {
                Label::Free => Some((self.nodes[id].best?.0, id)),
                Label::Outer => Some((self.nodes[id].best?.0 / 2, id)),
                Label::Inner => (id >= n).then(|| (self.duals[id] / 2, id)),
            };
            // The matching is best once the unmatched vertices' duals reach 0.
            let next = self.tops.iter().filter_map(step_for).min();
            let Some((step, id)) =
                next.filter(|next| roots.first().is_some_and(|&root| next.0 < self.duals[root]))
            else {
                return false;
            };
            self.move_duals(step);
            match (self.nodes[id].label, self.nodes[id].best) {
                (Label::Free, Some((_, link))) => {
                    (self.nodes[id].label, self.nodes[id].entry) = (Label::Inner, Some(link));
                    let base = self.nodes[id].base;
                    self.mates[base]
                        .into_iter()
                        .for_each(|mate| self.make_outer(self.top_of[mate], Some((base, mate))));
                }
                (Label::Outer, Some((_, (u, v)))) => {
                    let ways = [self.way_to_root(u), self.way_to_root(v)];
                    if ways[0].last() != ways[1].last() {
                        self.augment((v, u));
                        self.augment((u, v));
                        return true;
                    }
                    self.shrink(ways, (u, v));
                }
                _ => self.expand(id),
            }
        }
    }

    fn slack(&self, (u, v): Link) -> i64 {
        self.duals[u] + self.duals[v] - 2 * self.weights[u][v]
    }

    fn move_duals(&mut self, step: i64) {
        let fall = |node: &Node| [0, step, -step][node.label as usize];
        for (dual, &top) in self.duals.iter_mut().zip(&self.top_of) {
            *dual -= fall(&self.nodes[top]);
        }
        for &id in &self.tops {
            let fall = fall(&self.nodes[id]);
            self.nodes[id].best.iter_mut().for_each(|best| best.0 -= step + fall);
            if id >= self.mates.len() {
                self.duals[id] += 2 * fall;
            }
        }
    }

    fn vertices(&self, id: usize) -> Vec<usize> {
        let (mut vertices, mut stack) = (Vec::new(), vec![id]);
        while let Some(id) = stack.pop() {
            vertices.extend((id < self.mates.len()).then_some(id));
            stack.extend(self.nodes[id].cycle.iter().map(|part| part.0));
        }
        vertices
    }

    fn make_outer(&mut self, id: usize, entry: Option<Link>) {
        (self.nodes[id].label, self.nodes[id].entry) = (Label::Outer, entry);
        for u in self.vertices(id) {
            for &other in self.tops.iter().filter(|&&other| other != self.top_of[u]) {
                let link = (
                    u,
                    if other < self.mates.len() {
                        other
                    } else {
                        self.nodes[other].nearest[u] as usize
                    },
                );
                let slack = self.slack(link);
                if self.nodes[other].best.map_or(true, |best| slack < best.0) {
                    self.nodes[other].best = Some((slack, link));
                }
            }
        }
    }

    fn raise(&mut self, id: usize) {
        self.vertices(id).into_iter().for_each(|vertex| self.top_of[vertex] = id);
        self.tops.push(id);
        (self.nodes[id].parent, self.nodes[id].label) = (None, Label::Free);
    }

    fn find_best(&mut self, id: usize) {
        let outer = (0..self.mates.len())
            .filter(|&u| self.top_of[u] != id && self.nodes[self.top_of[u]].label == Label::Outer);
        let links = outer.map(|u| (u, self.nodes[id].nearest[u] as usize));
        self.nodes[id].best = links.map(|link| (self.slack(link), link)).min();
    }

    fn way_to_root(&self, vertex: usize) -> Vec<usize> {
        std::iter::successors(Some(self.top_of[vertex]), |&id| {
            Some(self.top_of[self.nodes[id].entry?.0])
        })
        .collect()
    }

    fn shrink(&mut self, [mut down, mut up]: [Vec<usize>; 2], link: Link) {
        let mut fork = 0;
        while let Some(&shared) = down.last().filter(|&last| Some(last) == up.last()) {
            (fork, _, _) = (shared, down.pop(), up.pop());
        }
        let parts: Vec<usize> =
            [fork].into_iter().chain(down.iter().rev().chain(&up).copied()).collect();
        let downwards = down.iter().rev().filter_map(|&id| self.nodes[id].entry);
        let upwards = up.iter().filter_map(|&id| self.nodes[id].entry).map(|(u, v)| (v, u));
        let cycle = parts.iter().copied().zip(downwards.chain([link]).chain(upwards)).collect();
        let nearest_to = |u: usize| {
            parts
                .iter()
                .map(|&part| self.nodes[part].nearest[u])
                .min_by_key(|&v| self.slack((u, v as usize)))
        };
        let nearest = (0..self.mates.len()).filter_map(nearest_to).collect();
        let (id, Node { base, entry, .. }) =
            (self.unused.pop().unwrap_or_default(), &self.nodes[fork]);
        self.nodes[id] = Node { base: *base, entry: *entry, cycle, nearest, ..Node::default() };
        parts.iter().for_each(|&part| self.nodes[part].parent = Some(id));
        self.tops.retain(|&top| self.nodes[top].parent.is_none());
        self.raise(id);
        self.nodes[id].label = Label::Outer;
        for part in parts {
            if self.nodes[part].label == Label::Inner {
                self.make_outer(part, None);
            }
        }
        self.find_best(id);
    }

    fn place_of(&self, id: usize, vertex: usize) -> usize {
        let part = std::iter::successors(Some(vertex), |&part| self.nodes[part].parent)
            .find(|&part| self.nodes[part].parent == Some(id));
        self.nodes[id].cycle.iter().position(|entry| Some(entry.0) == part).unwrap_or_default()
    }

    fn expand(&mut self, id: usize) {
        let mut link = self.nodes[id].entry.unwrap_or_default();
        let mut place = self.place_of(id, link.1);
        let cycle = std::mem::take(&mut self.nodes[id].cycle);
        self.tops.retain(|&top| top != id);
        self.unused.push(id);
        cycle.iter().for_each(|part| self.raise(part.0));
        cycle.iter().for_each(|part| self.find_best(part.0));
        let forwards = place % 2 == 1;
        let step = |place: usize| match forwards {
            true => ((place + 1) % cycle.len(), cycle[place].1),
            false => (place - 1, (cycle[place - 1].1.1, cycle[place - 1].1.0)),
        };
        loop {
            let inner = &mut self.nodes[cycle[place].0];
            (inner.label, inner.entry) = (Label::Inner, Some(link));
            if place == 0 {
                return;
            }
            let (outer, matched) = step(place);
            self.make_outer(cycle[outer].0, Some(matched));
            (place, link) = step(outer);
        }
    }

    fn augment(&mut self, (mut mate, mut vertex): Link) {
        loop {
            let outer = self.top_of[vertex];
            self.rebase(outer, vertex, mate);
            let Some(inner) = self.nodes[outer].entry.map(|entry| self.top_of[entry.0]) else {
                return;
            };
            (vertex, mate) = self.nodes[inner].entry.unwrap_or_default();
            self.rebase(inner, mate, vertex);
        }
    }

    fn rebase(&mut self, id: usize, vertex: usize, mate: usize) {
        let mut waiting = vec![(id, vertex, mate)];
        while let Some((id, vertex, mate)) = waiting.pop() {
            if id == vertex {
                self.mates[vertex] = Some(mate);
                continue;
            }
            let place = self.place_of(id, vertex);
            let Node { base, cycle, .. } = &mut self.nodes[id];
            waiting.push((cycle[place].0, vertex, mate));
            for i in if place % 2 == 0 { 0..place } else { place + 1..cycle.len() }.step_by(2) {
                let (part, (u, v)) = cycle[i];
                waiting.extend([(part, u, v), (cycle[(i + 1) % cycle.len()].0, v, u)]);
            }
            cycle.rotate_left(place);
            *base = vertex;
        }
    }
}
}

pub use weighted_blossom::max_weight_matching;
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
write_signed!(integer: i64);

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
