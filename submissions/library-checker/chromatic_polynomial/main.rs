// Bundled by pasteup from crates/solutions/library-checker/chromatic_polynomial/main.rs

// Chromatic Polynomial: inclusion and exclusion over subsets counts the partitions into j
// independent sets, and each of those is coloured in k(k - 1)..(k - j + 1) ways.

use algo::graph::{Graph, chromatic_polynomial};
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    out.words(
        chromatic_polynomial(&Graph::undirected(n, input.vec::<(usize, usize)>(m)))
            .into_iter()
            .map(Mint::new),
    );
}

#[allow(warnings)]
pub mod algo {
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
}
}
mod subgraphs { // Cycles, trails, spanning trees and other subgraphs.
pub(super) mod colouring { // Counting the proper colourings of a small graph's vertices.
use crate::algo::graph::Graph;
use crate::algo::structures::HashTable;
use std::num::Wrapping;

#[track_caller]
pub fn chromatic_polynomial<W: Copy>(graph: &Graph<W>) -> Vec<i128> {
    let n = graph.vertex_count();
    // Each partition into j independent sets adds k(k - 1)..(k - j + 1).
    let (mut total, mut falling, mut orders) = (vec![0; n + 1], vec![0i128; n + 2], 1);
    falling[0] = 1;
    for (ways, j) in colourings(graph).zip(0..) {
        total.iter_mut().zip(&falling).for_each(|(sum, term)| *sum += ways / orders * term);
        falling = (0..n + 2)
            .map(|i| i.checked_sub(1).map_or(0, |i| falling[i]) - j * falling[i])
            .collect();
        orders *= j + 1;
    }
    total
}

#[track_caller]
fn colourings<W: Copy>(graph: &Graph<W>) -> impl Iterator<Item = i128> {
    let n = graph.vertex_count();
    let mut terms: Vec<_> = independence_polynomials(graph)
        .into_iter()
        .filter(|term| term.1 != 0)
        .map(|(counts, sign)| {
            // The k-th power, over x^k and up to x^(n - k), starts as the sign alone.
            let mut power = vec![Wrapping(0); n + 1];
            power[0] = Wrapping(i128::from(sign));
            (counts, power)
        })
        .collect();
    (0..=n).map(move |k| {
        let ways = terms.iter().map(|(_, power)| power[n - k]).sum::<Wrapping<i128>>();
        for (counts, power) in &mut terms {
            for i in (0..n - k).rev() {
                let products = counts[1..].iter().zip(power[..=i].iter().rev());
                power[i] = products.map(|(&count, &ways)| Wrapping(i128::from(count)) * ways).sum();
            }
        }
        ways.0
    })
}

#[track_caller]
fn independence_polynomials<W: Copy>(graph: &Graph<W>) -> Vec<(Vec<u32>, i32)> {
    let n = graph.vertex_count();
    assert!(n <= 25, "{n} vertices are too many");
    let mut neighbours = vec![0usize; n];
    graph
        .edges()
        .for_each(|edge| neighbours[edge.from.max(edge.to)] |= 1 << edge.from.min(edge.to));
    let sign = |subset: usize| 1 - 2 * ((n as i32 - subset.count_ones() as i32) % 2);
    let (mut lists, mut ids) = (vec![(vec![1], sign(0))], vec![0u32]);
    let (mut by_parts, mut by_list) = (HashTable::new(), HashTable::new());
    for subset in 1..1usize << n {
        let last = subset.ilog2() as usize;
        let rest = subset ^ 1 << last;
        let (without, with) = (ids[rest], ids[rest & !neighbours[last]]);
        let add = || {
            let (mut list, longer) = (lists[without as usize].0.clone(), &lists[with as usize].0);
            list.resize(list.len().max(longer.len() + 1), 0);
            list[1..].iter_mut().zip(longer).for_each(|(count, more)| *count += more);
            *by_list.entry(list.clone()).or_insert_with(|| {
                lists.push((list, 0));
                lists.len() as u32 - 1
            })
        };
        let has_loop = neighbours[last] >> last & 1 == 1;
        ids.push(if has_loop {
            without
        } else {
            *by_parts.entry((without, with)).or_insert_with(add)
        });
        lists[ids[subset] as usize].1 += sign(subset);
    }
    lists
}
}
}

pub use graph::Graph;
pub use subgraphs::colouring::chromatic_polynomial;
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
use crate::algo::io::{Output, Writable};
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
from_integers!(u128, i128);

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
use std::ops::Neg;

#[inline]
fn difference<M: Modulus>(a: u32, b: u32) -> Modular<M> {
    let (wrapped, borrowed) = a.overflowing_sub(b);
    Modular::from_reduced(wrapped.wrapping_add(if borrowed { M::get() } else { 0 }))
}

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

pub mod structures { // Data structures.
mod collections { // Sets, maps, heaps and arrays.
pub(super) mod hash_table { // A quick hash map that no prepared input slows down.
use crate::algo::structures::seed::{fresh_seed, scramble};
use std::hash::{Hash, Hasher};

#[derive(Clone, Debug)]
pub struct HashTable<K, V> {
    entries: Vec<(K, V)>,
    slots: Vec<(u32, u32)>,
    seed: u64,
}

impl<K: Hash + Eq, V> HashTable<K, V> {
    pub fn new() -> Self {
        Self { entries: Vec::new(), slots: vec![(0, 0); 8], seed: fresh_seed() }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn entry(&mut self, key: K) -> TableEntry<'_, K, V> {
        let (hash, slot, index) = self.probe(&key);
        TableEntry { table: self, key, hash, slot, index }
    }

    #[inline]
    fn hash(&self, key: &K) -> u32 {
        let mut hasher = Scrambler(self.seed);
        key.hash(&mut hasher);
        hasher.finish() as u32
    }

    #[inline]
    fn probe(&self, key: &K) -> (u32, usize, Option<usize>) {
        let (hash, mask) = (self.hash(key), self.slots.len() - 1);
        let mut slot = hash as usize & mask;
        while let Some(index) = (self.slots[slot].1 as usize).checked_sub(1) {
            if self.slots[slot].0 == hash && self.entries[index].0 == *key {
                return (hash, slot, Some(index));
            }
            slot = (slot + 1) & mask;
        }
        (hash, slot, None)
    }

    #[inline]
    fn occupy(&mut self, hash: u32, slot: usize, entry: (K, V)) -> usize {
        self.entries.push(entry);
        self.slots[slot] = (hash, self.len() as u32);
        if 2 * self.len() > self.slots.len() {
            self.grow();
        }
        self.len() - 1
    }

    #[cold]
    #[track_caller]
    fn grow(&mut self) {
        let mask = 2 * self.slots.len() - 1;
        assert!(u32::try_from(mask).is_ok(), "too many entries");
        let old = std::mem::replace(&mut self.slots, vec![(0, 0); mask + 1]);
        for taken in old.into_iter().filter(|slot| slot.1 != 0) {
            let mut slot = taken.0 as usize & mask;
            while self.slots[slot].1 != 0 {
                slot = (slot + 1) & mask;
            }
            self.slots[slot] = taken;
        }
    }
}

pub struct TableEntry<'a, K, V> {
    table: &'a mut HashTable<K, V>,
    key: K,
    hash: u32,
    slot: usize,
    index: Option<usize>,
}

impl<'a, K: Hash + Eq, V> TableEntry<'a, K, V> {
    #[inline]
    pub fn or_insert_with(self, make: impl FnOnce() -> V) -> &'a mut V {
        let Self { table, key, hash, slot, index } = self;
        let index = index.unwrap_or_else(|| table.occupy(hash, slot, (key, make())));
        &mut table.entries[index].1
    }
}

struct Scrambler(u64);

impl Hasher for Scrambler {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            // The length tells a short chunk from a longer one that ends in zeros.
            self.0 = scramble(self.0 ^ u64::from_le_bytes(word)).wrapping_add(chunk.len() as u64);
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
}
}
mod seed { // Randomness that no input can be made against.
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

pub(super) fn fresh_seed() -> u64 {
    RandomState::new().build_hasher().finish()
}

#[inline]
pub(super) fn scramble(x: u64) -> u64 {
    let fold = |x: u64, factor: u64| {
        let product = x as u128 * factor as u128;
        product as u64 ^ (product >> 64) as u64
    };
    // Odd factors with no pattern in their bits; the first is 2^64 over the golden ratio.
    fold(fold(x, 0x9e3779b97f4a7c15), 0xd1342543de82ef95)
}
}

pub use collections::hash_table::HashTable;
}
}
