// Bundled by pasteup from crates/solutions/library-checker/dynamic_tree_subtree_add_subtree_sum/main.rs

// Dynamic Tree Subtree Add Subtree Sum: in an Euler tour, a subtree is the stretch between the two
// ways along its edge. Splay trees cut, join, add to and sum such stretches. O((N + Q) log N).

use algo::algebra::{Add, Sum};
use algo::io::{Input, Output};
use algo::tree::EulerTourTree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let mut forest = EulerTourTree::<Sum<u64>, Add<u64>>::from_vec(input.vec(n));
    (1..n).for_each(|_| _ = forest.link(input.read(), input.read()));
    for _ in 0..queries {
        match input.read::<(u8, usize, usize)>() {
            (0, u, v) => {
                forest.cut(u, v);
                forest.link(input.read(), input.read());
            }
            (1, vertex, parent) => forest.apply_subtree(vertex, parent, input.read()),
            (_, vertex, parent) => out.line(forest.fold_subtree(vertex, parent)),
        }
    }
}

#[allow(warnings)]
pub mod algo {
pub mod algebra { // Monoids.
mod action { // Updates of a whole range, and the common ones.
use super::{Monoid, Ring, Sum};
use std::marker::PhantomData;

pub trait Action<M: Monoid>: Monoid {
    fn apply(map: &Self::Value, fold: &M::Value, len: usize) -> M::Value;
}

#[derive(Clone, Debug)]
pub struct Add<T>(PhantomData<T>);

impl<T: Ring> Monoid for Add<T> {
    type Value = T;
    #[inline]
    fn identity() -> T {
        T::zero()
    }
    #[inline]
    fn combine(first: &T, second: &T) -> T {
        *first + *second
    }
}

impl<T: Ring> Action<Sum<T>> for Add<T> {
    #[inline]
    fn apply(map: &T, sum: &T, len: usize) -> T {
        *sum + *map * T::from_count(len)
    }
}

#[derive(Clone, Debug)]
pub struct NoAction;
}
mod monoid { // The traits of an associative operation.
pub trait Monoid {
    type Value: Clone;

    fn identity() -> Self::Value;

    fn combine(left: &Self::Value, right: &Self::Value) -> Self::Value;
}

pub trait Commutative: Monoid {}
}
mod monoids { // The common monoids.
use super::{Commutative, Monoid, Zero};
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
}
mod number { // What generic code needs of a number.
use std::ops::{Add, AddAssign, Mul, MulAssign, Sub, SubAssign};

pub trait Zero {
    fn zero() -> Self;
}

pub trait One {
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
            #[inline]
            fn from_count(count: usize) -> Self {
                count as $T
            }
        }
    )*};
}
ring!(u64);
}

pub use action::{Action, Add, NoAction};
pub use monoid::{Commutative, Monoid};
pub use monoids::Sum;
pub use number::{Ring, Zero};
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
        value = value.wrapping_mul(POWERS_OF_TEN[count]).wrapping_add(group);
        if count < 8 {
            let len = start + count;
            return ((1..=19).contains(&len) && text[len] <= b' ').then_some((value as i128, len));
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
read_integers!(parse_u64: i32 u8 u64 usize);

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
write_unsigned!(integer: u64);
}

pub use input::{Input, Readable};
pub use output::{Output, Writable};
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

    #[inline]
    pub fn get(&self, key: &K) -> Option<&V> {
        self.probe(key).2.map(|index| &self.entries[index].1)
    }

    #[inline]
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        let (hash, slot, index) = self.probe(&key);
        let Some(index) = index else {
            self.occupy(hash, slot, (key, value));
            return None;
        };
        Some(std::mem::replace(&mut self.entries[index].1, value))
    }

    pub fn remove(&mut self, key: &K) -> Option<V> {
        let (_, mut gap, index) = self.probe(key);
        let index = index?;
        let (_, last, _) = self.probe(&self.entries[self.len() - 1].0);
        self.slots[last].1 = index as u32 + 1;
        // Move back each later slot of the run that a search would no longer reach.
        let mask = self.slots.len() - 1;
        let mut slot = (gap + 1) & mask;
        while self.slots[slot].1 != 0 {
            let home = self.slots[slot].0 as usize;
            if slot.wrapping_sub(home) & mask >= slot.wrapping_sub(gap) & mask {
                self.slots[gap] = self.slots[slot];
                gap = slot;
            }
            slot = (slot + 1) & mask;
        }
        self.slots[gap] = (0, 0);
        Some(self.entries.swap_remove(index).1)
    }

    #[inline]
    fn probe(&self, key: &K) -> (u32, usize, Option<usize>) {
        let mut hasher = Scrambler(self.seed);
        key.hash(&mut hasher);
        let (hash, mask) = (hasher.finish() as u32, self.slots.len() - 1);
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

pub mod tree { // Rooted trees, paths and dynamic forests.
mod euler_tour_tree { // Folds and updates of subtrees in a forest whose edges come and go.
use crate::algo::algebra::{Action, Commutative, NoAction};
use crate::algo::structures::HashTable;

const EMPTY: u32 = 0;

#[derive(Clone, Debug)]
struct Node<V, F> {
    parent: u32,
    children: [u32; 2],
    count: u32,
    value: V,
    fold: V,
    pending: Option<F>,
}

#[derive(Clone)]
pub struct EulerTourTree<M: Commutative, A: Action<M> = NoAction> {
    vertex_count: u32,
    nodes: Vec<Node<M::Value, A::Value>>,
    edges: HashTable<(u32, u32), u32>,
    unused: Vec<u32>,
    path: Vec<u32>,
}

impl<M: Commutative, A: Action<M>> EulerTourTree<M, A> {
    pub fn from_vec(values: Vec<M::Value>) -> Self {
        let n = values.len() as u32;
        let single = |count: u32, value: M::Value| Node {
            parent: EMPTY,
            children: [EMPTY; 2],
            count,
            fold: value.clone(),
            value,
            pending: None,
        };
        let mut nodes = vec![single(0, M::identity())];
        nodes.extend(values.into_iter().map(|value| single(1, value)));
        nodes.resize(3 * n as usize + 1, single(0, M::identity()));
        let unused = (0..n).rev().map(|edge| n + 1 + 2 * edge).collect();
        Self { vertex_count: n, nodes, edges: HashTable::new(), unused, path: Vec::new() }
    }

    #[track_caller]
    pub fn connected(&mut self, u: usize, v: usize) -> bool {
        let (u, v) = (self.lift(u), self.lift(v));
        u == v || self.node(u).parent != EMPTY
    }

    #[track_caller]
    pub fn link(&mut self, u: usize, v: usize) -> bool {
        if self.connected(u, v) {
            return false;
        }
        let (low, high) = (u.min(v) as u32 + 1, u.max(v) as u32 + 1);
        let edge = self.unused.pop().unwrap_or_default();
        self.edges.insert((low, high), edge);
        // The lesser end's tour makes a detour through the other's, which is turned to start there.
        let [before, after] = self.detach(high);
        self.attach(high, [EMPTY, after]);
        let detour = self.concat(high, before);
        let [before, after] = self.detach(low);
        self.attach(low, [before, EMPTY]);
        self.attach(edge, [low, detour]);
        self.attach(edge + 1, [edge, after]);
        true
    }

    pub fn cut(&mut self, u: usize, v: usize) -> bool {
        let Some([down, up]) = self.arcs(u, v) else { return false };
        self.part(down, up);
        self.edges.remove(&(u.min(v) as u32 + 1, u.max(v) as u32 + 1));
        self.unused.push(down.min(up));
        true
    }

    #[track_caller]
    pub fn fold_subtree(&mut self, vertex: usize, parent: usize) -> M::Value {
        self.with_subtree(vertex, parent, |forest, tour| forest.node(tour).fold.clone())
    }

    #[track_caller]
    pub fn apply_subtree(&mut self, vertex: usize, parent: usize, map: A::Value) {
        self.with_subtree(vertex, parent, |forest, tour| forest.apply_to(tour, &map));
    }

    #[track_caller]
    fn with_subtree<R>(
        &mut self,
        vertex: usize,
        parent: usize,
        work: impl FnOnce(&mut Self, u32) -> R,
    ) -> R {
        let [down, up] = self.arcs(parent, vertex).expect("there is no such edge");
        let [inside, outside] = self.part(down, up);
        let result = work(self, inside);
        self.attach(down, [outside, inside]);
        self.attach(up, [down, EMPTY]);
        result
    }

    fn arcs(&self, from: usize, to: usize) -> Option<[u32; 2]> {
        let edge = *self.edges.get(&(from.min(to) as u32 + 1, from.max(to) as u32 + 1))?;
        Some([edge + u32::from(from > to), edge + u32::from(from < to)])
    }

    fn part(&mut self, down: u32, up: u32) -> [u32; 2] {
        let [before, after] = self.detach(down);
        self.concat(after, before);
        self.detach(up)
    }

    fn node(&self, id: u32) -> &Node<M::Value, A::Value> {
        &self.nodes[id as usize]
    }

    #[track_caller]
    fn lift(&mut self, vertex: usize) -> u32 {
        assert!(
            vertex < self.vertex_count as usize,
            "vertex {vertex} is not within 0..{}",
            self.vertex_count
        );
        self.splay(vertex as u32 + 1);
        vertex as u32 + 1
    }

    fn detach(&mut self, id: u32) -> [u32; 2] {
        self.splay(id);
        let children = std::mem::take(&mut self.nodes[id as usize].children);
        children.into_iter().for_each(|child| self.nodes[child as usize].parent = EMPTY);
        children
    }

    fn attach(&mut self, id: u32, children: [u32; 2]) {
        self.nodes[id as usize].children = children;
        children.into_iter().for_each(|child| self.nodes[child as usize].parent = id);
        self.pull(id);
    }

    fn concat(&mut self, mut first: u32, second: u32) -> u32 {
        if first == EMPTY || second == EMPTY {
            return first | second;
        }
        while self.node(first).children[1] != EMPTY {
            first = self.node(first).children[1];
        }
        self.splay(first);
        self.attach(first, [self.node(first).children[0], second]);
        first
    }

    fn splay(&mut self, id: u32) {
        let mut above = id;
        while above != EMPTY {
            self.path.push(above);
            above = self.node(above).parent;
        }
        while let Some(above) = self.path.pop() {
            if let Some(map) = self.nodes[above as usize].pending.take() {
                self.node(above).children.into_iter().for_each(|child| self.apply_to(child, &map));
            }
        }
        while self.node(id).parent != EMPTY {
            let parent = self.node(id).parent;
            if self.node(parent).parent != EMPTY {
                self.rotate(if self.side(id) == self.side(parent) { parent } else { id });
            }
            self.rotate(id);
        }
        self.pull(id);
    }

    fn side(&self, id: u32) -> usize {
        usize::from(self.node(self.node(id).parent).children[1] == id)
    }

    fn rotate(&mut self, id: u32) {
        let (parent, side) = (self.node(id).parent, self.side(id));
        let (grandparent, parent_side) = (self.node(parent).parent, self.side(parent));
        self.nodes[grandparent as usize].children[parent_side] = id;
        let inner = std::mem::replace(&mut self.nodes[id as usize].children[1 - side], parent);
        self.nodes[parent as usize].children[side] = inner;
        for (child, parent) in [(inner, parent), (parent, id), (id, grandparent)] {
            self.nodes[child as usize].parent = parent;
        }
        self.pull(parent);
    }

    fn apply_to(&mut self, id: u32, map: &A::Value) {
        let node = &mut self.nodes[id as usize];
        if node.count > 0 {
            if id <= self.vertex_count {
                node.value = A::apply(map, &node.value, 1);
            }
            node.fold = A::apply(map, &node.fold, node.count as usize);
            node.pending = Some(
                node.pending.as_ref().map_or_else(|| map.clone(), |older| A::combine(older, map)),
            );
        }
    }

    fn pull(&mut self, id: u32) {
        let [left, right] = self.node(id).children.map(|child| self.node(child));
        let count = left.count + u32::from(id <= self.vertex_count) + right.count;
        let fold = M::combine(&M::combine(&left.fold, &self.node(id).value), &right.fold);
        (self.nodes[id as usize].count, self.nodes[id as usize].fold) = (count, fold);
    }
}
}

pub use euler_tour_tree::EulerTourTree;
}
}
