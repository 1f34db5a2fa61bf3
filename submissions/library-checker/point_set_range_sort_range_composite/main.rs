// Bundled by pasteup from crates/solutions/library-checker/point_set_range_sort_range_composite/main.rs

// Point Set Range Sort Range Composite: keep the sequence as sorted runs, each a search tree. A
// query splits two runs, and a sort merges those between. A segment tree folds the runs.

use algo::algebra::Affine;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::structures::SortableSequence;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let mut items = SortableSequence::<u32, Affine<Mint>>::from_vec(input.vec(n));
    for _ in 0..queries {
        match input.read::<(u8, usize, usize)>() {
            (0, index, key) => items.set(index, key as u32, input.read()),
            (1, l, r) => out.line(Affine::evaluate(&items.fold(l..r), input.read())),
            (2, l, r) => items.sort(l..r),
            (_, l, r) => items.sort_descending(l..r),
        }
    }
}

#[allow(warnings)]
pub mod algo {
pub mod algebra { // Monoids.
mod action { // Updates of a whole range, and the common ones.
use super::{Monoid, Ring};
use std::marker::PhantomData;

#[derive(Clone, Debug)]
pub struct Affine<T>(PhantomData<T>);

impl<T: Ring> Affine<T> {
    #[inline]
    pub fn evaluate(&(a, b): &(T, T), x: T) -> T {
        a * x + b
    }
}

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
}
mod monoid { // The traits of an associative operation.
pub trait Monoid {
    type Value: Clone;

    fn identity() -> Self::Value;

    fn combine(left: &Self::Value, right: &Self::Value) -> Self::Value;
}
}
mod number { // What generic code needs of a number.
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
unsigned_zero!(u32);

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
one!(u32);

macro_rules! ring {
    ($($T:ty)*) => {$(
        impl Ring for $T {
        }
    )*};
}
ring!(u32);
}

pub use action::Affine;
pub use monoid::Monoid;
pub use number::{One, Ring, Zero};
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
    pub fn print(&mut self, value: impl Writable) {
        value.write(self);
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
read_integers!(parse_u64: i32 i64 u8 u32 usize);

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
use crate::algo::algebra::{One, Ring, Zero};
use crate::algo::io::{Input, Output, Readable, Writable};
use std::marker::PhantomData;

pub type ModInt<const M: u32> = Modular<Fixed<M>>;

pub type Mod998244353 = ModInt<998_244_353>;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Modular<M>(u32, PhantomData<M>);

impl<M: Modulus> Modular<M> {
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
from_integers!(u32, i32; u64, i64);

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
use std::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};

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
operator!(Sub sub, SubAssign sub_assign, |a, b| difference(a.value(), b.value()));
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

pub mod range { // Ranges of indices, resolved and checked in one place.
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

pub mod structures { // Data structures.
mod balanced { // Sequences and ordered sets on one balanced search tree.
pub(super) mod core { // Weight-balanced search trees.
use crate::algo::structures::prefetch::prefetch;
use std::cmp::Ordering;

pub(in crate::algo::structures) const EMPTY: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(in crate::algo::structures) struct Node<I> {
    pub children: [u32; 2],
    pub len: u32,
    pub item: I,
}

pub(in crate::algo::structures) trait Item: Clone {
    type Debt;

    fn take_debt(&mut self) -> Option<Self::Debt>;

    fn pay(node: &mut Node<Self>, debt: &Self::Debt);

    fn summarise(nodes: &mut [Node<Self>], id: u32);
}

#[derive(Clone, Debug)]
pub(in crate::algo::structures) struct Forest<I> {
    nodes: Vec<Node<I>>,
    unused: Vec<u32>,
    frozen: u32,
}

impl<I: Item> Forest<I> {
    pub fn build(items: impl Iterator<Item = I>) -> (Self, u32) {
        let nodes: Vec<_> = items.map(|item| Node { children: [EMPTY; 2], len: 1, item }).collect();
        assert!(nodes.len() < EMPTY as usize, "too many values");
        let mut forest = Self { nodes, unused: Vec::new(), frozen: 0 };
        let root = forest.link_evenly(0, forest.nodes.len() as u32);
        (forest, root)
    }

    fn link_evenly(&mut self, start: u32, end: u32) -> u32 {
        if start == end {
            return EMPTY;
        }
        let middle = start + (end - start) / 2;
        let children = [self.link_evenly(start, middle), self.link_evenly(middle + 1, end)];
        self.attach(middle, children)
    }

    #[inline]
    pub fn root(&self, tree: u32) -> Option<&Node<I>> {
        self.nodes.get(tree as usize)
    }

    #[inline]
    pub fn len(&self, tree: u32) -> usize {
        self.root(tree).map_or(0, |node| node.len as usize)
    }

    #[inline(always)]
    pub fn look_ahead(&self, children: [u32; 2]) {
        for child in children.into_iter().filter_map(|child| self.root(child)) {
            child
                .children
                .into_iter()
                .filter(|&next| next != EMPTY)
                .for_each(|next| prefetch(&self.nodes, next as usize));
        }
    }

    fn allocate(&mut self, node: Node<I>) -> u32 {
        let Some(id) = self.unused.pop() else {
            assert!(self.nodes.len() < EMPTY as usize, "too many values");
            self.nodes.push(node);
            return self.nodes.len() as u32 - 1;
        };
        self.nodes[id as usize] = node;
        id
    }

    #[inline(always)]
    pub fn thaw(&mut self, id: u32) -> (u32, &mut Node<I>) {
        let id = if id < self.frozen { self.allocate(self.nodes[id as usize].clone()) } else { id };
        (id, &mut self.nodes[id as usize])
    }

    #[inline(always)]
    pub fn open(&mut self, tree: u32) -> (u32, [u32; 2]) {
        let (id, node) = self.thaw(tree);
        let mut children = node.children;
        let debt = node.item.take_debt();
        self.look_ahead(children);
        if let Some(debt) = debt {
            for child in children.iter_mut().filter(|child| **child != EMPTY) {
                let (thawed, node) = self.thaw(*child);
                I::pay(node, &debt);
                *child = thawed;
            }
        }
        (id, children)
    }

    #[inline(always)]
    pub fn attach(&mut self, id: u32, children: [u32; 2]) -> u32 {
        let len = self.len(children[0]) + 1 + self.len(children[1]);
        let node = &mut self.nodes[id as usize];
        (node.children, node.len) = (children, len as u32);
        I::summarise(&mut self.nodes, id);
        id
    }

    #[inline(always)]
    fn heavy_side(lens: [usize; 2]) -> Option<usize> {
        (0..2).find(|&side| lens[side] + 1 > 3 * (lens[1 - side] + 1))
    }

    #[inline(always)]
    pub fn join(&mut self, id: u32, children: [u32; 2]) -> u32 {
        match Self::heavy_side(children.map(|child| self.len(child))) {
            None => self.attach(id, children),
            Some(side) => self.join_into(side, id, children),
        }
    }

    fn join_into(&mut self, side: usize, id: u32, children: [u32; 2]) -> u32 {
        // Pairs are written heavy side first.
        let mirror = |[a, b]: [u32; 2]| if side == 0 { [a, b] } else { [b, a] };
        let (top, below) = self.open(children[side]);
        let [outer, inner] = mirror(below);
        let joined = self.join(id, mirror([inner, children[1 - side]]));
        if Self::heavy_side([self.len(outer), self.len(joined)]).is_none() {
            return self.attach(top, mirror([outer, joined]));
        }
        let (next, below) = self.open(joined);
        let [near, far] = mirror(below);
        let [a, b, c] = [outer, near, far].map(|tree| self.len(tree));
        if Self::heavy_side([a, b]).or(Self::heavy_side([a + 1 + b, c])).is_none() {
            let lowered = self.attach(top, mirror([outer, near]));
            return self.attach(next, mirror([lowered, far]));
        }
        let (middle, below) = self.open(near);
        let [first, second] = mirror(below);
        let halves =
            [self.attach(top, mirror([outer, first])), self.attach(next, mirror([second, far]))];
        self.attach(middle, mirror(halves))
    }

    pub fn split(&mut self, tree: u32, count: usize) -> [u32; 2] {
        if count == 0 || count == self.len(tree) {
            return if count == 0 { [EMPTY, tree] } else { [tree, EMPTY] };
        }
        let (id, [first, rest]) = self.open_at(tree, count);
        [first, self.join(id, [EMPTY, rest])]
    }

    pub fn open_at(&mut self, tree: u32, index: usize) -> (u32, [u32; 2]) {
        let (id, [left, right]) = self.open(tree);
        let own = self.len(left);
        match index.cmp(&own) {
            Ordering::Equal => (id, [left, right]),
            Ordering::Less => {
                let (found, [before, after]) = self.open_at(left, index);
                (found, [before, self.join(id, [after, right])])
            }
            Ordering::Greater => {
                let (found, [before, after]) = self.open_at(right, index - own - 1);
                (found, [self.join(id, [left, before]), after])
            }
        }
    }

    pub fn concat(&mut self, first: u32, second: u32) -> u32 {
        if first == EMPTY || second == EMPTY {
            return first.min(second);
        }
        assert!(self.len(first) + self.len(second) < EMPTY as usize, "too many values");
        let (rest, id) = self.detach(second, 0);
        self.join(id, [first, rest])
    }

    pub fn insert(&mut self, tree: u32, index: usize, item: I) -> u32 {
        if tree == EMPTY {
            return self.allocate(Node { children: [EMPTY; 2], len: 1, item });
        }
        let (id, [left, right]) = self.open(tree);
        let children = match index.checked_sub(self.len(left) + 1) {
            None => [self.insert(left, index, item), right],
            Some(index) => [left, self.insert(right, index, item)],
        };
        self.join(id, children)
    }

    pub fn remove(&mut self, tree: u32, index: usize) -> (u32, &I) {
        let (rest, id) = self.detach(tree, index);
        self.unused.push(id);
        (rest, &self.nodes[id as usize].item)
    }

    fn detach(&mut self, tree: u32, index: usize) -> (u32, u32) {
        let (id, mut children) = self.open(tree);
        let own = self.len(children[0]);
        if index == own {
            return (self.concat(children[0], children[1]), id);
        }
        let (side, index) = if index < own { (0, index) } else { (1, index - own - 1) };
        let detached;
        (children[side], detached) = self.detach(children[side], index);
        (self.join(id, children), detached)
    }
}
}
pub(super) mod sortable_sequence { // A sequence whose ranges can be sorted and folded.
use super::core::{EMPTY, Forest, Item, Node};
use crate::algo::structures::{IndexSet, SegmentTree};
use crate::algo::algebra::Monoid;
use crate::algo::range::resolve;
use std::convert::Infallible;
use std::ops::{Range, RangeBounds};

struct Keyed<K, M: Monoid> {
    key: K,
    value: M::Value,
    folds: [M::Value; 2],
}

impl<K, M: Monoid> Keyed<K, M> {
    fn new((key, value): (K, M::Value)) -> Self {
        Self { key, folds: [value.clone(), value.clone()], value }
    }
}

impl<K: Copy, M: Monoid> Clone for Keyed<K, M> {
    fn clone(&self) -> Self {
        Self { key: self.key, value: self.value.clone(), folds: self.folds.clone() }
    }
}

impl<K: Copy, M: Monoid> Item for Keyed<K, M> {
    type Debt = Infallible;

    fn take_debt(&mut self) -> Option<Infallible> {
        None
    }

    fn pay(_: &mut Node<Self>, _: &Infallible) {}

    fn summarise(nodes: &mut [Node<Self>], id: u32) {
        let node = &nodes[id as usize];
        nodes[id as usize].item.folds = [0, 1].map(|way| {
            let below = |side: usize| {
                nodes
                    .get(node.children[side] as usize)
                    .map_or_else(M::identity, |child| child.item.folds[way].clone())
            };
            M::combine(&M::combine(&below(way), &node.item.value), &below(1 - way))
        });
    }
}

pub struct SortableSequence<K, M: Monoid> {
    forest: Forest<Keyed<K, M>>,
    starts: IndexSet,
    runs: Vec<(u32, bool)>,
    folds: SegmentTree<M>,
}

impl<K: Ord + Copy, M: Monoid> SortableSequence<K, M> {
    pub fn from_vec(items: Vec<(K, M::Value)>) -> Self {
        let (mut forest, _) = Forest::build(std::iter::empty());
        let folds = items.iter().map(|item| item.1.clone()).collect();
        let runs: Vec<_> = items
            .into_iter()
            .map(|item| (forest.insert(EMPTY, 0, Keyed::new(item)), false))
            .collect();
        Self { forest, starts: IndexSet::from_fn(runs.len() + 1, |_| true), runs, folds }
    }

    pub fn len(&self) -> usize {
        self.runs.len()
    }

    #[track_caller]
    pub fn set(&mut self, index: usize, key: K, value: M::Value) {
        self.isolate(index..=index);
        self.forest.remove(self.runs[index].0, 0);
        let tree = self.forest.insert(EMPTY, 0, Keyed::new((key, value)));
        self.set_run(index, tree, false);
    }

    #[track_caller]
    pub fn fold(&mut self, range: impl RangeBounds<usize>) -> M::Value {
        let range = self.isolate(range);
        self.folds.fold(range)
    }

    #[track_caller]
    pub fn sort(&mut self, range: impl RangeBounds<usize>) {
        self.merge_runs(range, false);
    }

    #[track_caller]
    pub fn sort_descending(&mut self, range: impl RangeBounds<usize>) {
        self.merge_runs(range, true);
    }

    #[track_caller]
    fn merge_runs(&mut self, range: impl RangeBounds<usize>, descending: bool) {
        let (range, mut tree) = (self.isolate(range), EMPTY);
        while let Some(start) = self.starts.first_in(range.clone()) {
            tree = self.union(tree, self.runs[start].0);
            self.starts.remove(start);
            self.folds.set(start, M::identity());
        }
        self.set_run(range.start, tree, descending);
    }

    fn union(&mut self, a: u32, b: u32) -> u32 {
        let Some(root) = self.forest.root(a).filter(|_| b != EMPTY) else { return a.min(b) };
        let (mut rank, mut below) = (0, b);
        while let Some(node) = self.forest.root(below) {
            let less = usize::from(node.item.key < root.item.key);
            rank += less * (self.forest.len(node.children[0]) + 1);
            below = node.children[less];
        }
        let ((id, [left, right]), [low, high]) = (self.forest.open(a), self.forest.split(b, rank));
        let children = [self.union(left, low), self.union(right, high)];
        self.forest.join(id, children)
    }

    #[track_caller]
    fn isolate(&mut self, range: impl RangeBounds<usize>) -> Range<usize> {
        let range = resolve(range, self.len());
        for cut in [range.start, range.end] {
            let Some(start) = self.starts.last_in(..=cut).filter(|&start| start < cut) else {
                continue;
            };
            let (tree, descending) = self.runs[start];
            let lower =
                if descending { self.forest.len(tree) - (cut - start) } else { cut - start };
            let parts = self.forest.split(tree, lower);
            self.set_run(start, parts[usize::from(descending)], descending);
            self.set_run(cut, parts[usize::from(!descending)], descending);
        }
        range
    }

    fn set_run(&mut self, start: usize, tree: u32, descending: bool) {
        if let Some(root) = self.forest.root(tree) {
            self.starts.insert(start);
            self.runs[start] = (tree, descending);
            self.folds.set(start, root.item.folds[usize::from(descending)].clone());
        }
    }
}
}
}
mod collections { // Sets, maps, heaps and arrays.
pub(super) mod index_set { // A set of small integers that finds the next and the previous member.
use crate::algo::range::resolve;
use std::ops::RangeBounds;

#[derive(Clone, Debug)]
pub struct IndexSet {
    universe: usize,
    members: usize,
    levels: Vec<Vec<u64>>,
}

impl IndexSet {
    #[inline]
    pub fn from_fn(len: usize, is_member: impl FnMut(usize) -> bool) -> Self {
        let mut levels = vec![pack(len, is_member)];
        while let Some(below) = levels.last().filter(|below| below.len() > 1) {
            levels.push(pack(below.len(), |i| below[i] != 0));
        }
        let members = levels[0].iter().map(|word| word.count_ones() as usize).sum();
        Self { universe: len, members, levels }
    }

    #[inline]
    #[track_caller]
    pub fn contains(&self, index: usize) -> bool {
        assert!(index < self.universe, "index {index} is not within 0..{}", self.universe);
        self.levels[0][index / 64] >> (index % 64) & 1 == 1
    }

    #[inline]
    #[track_caller]
    pub fn insert(&mut self, mut index: usize) -> bool {
        let new = !self.contains(index);
        self.members += usize::from(new);
        for level in &mut self.levels {
            level[index / 64] |= 1 << (index % 64);
            index /= 64;
        }
        new
    }

    #[inline]
    #[track_caller]
    pub fn remove(&mut self, mut index: usize) -> bool {
        let was_member = self.contains(index);
        self.members -= usize::from(was_member);
        for level in &mut self.levels {
            level[index / 64] &= !(1 << (index % 64));
            index /= 64;
            if level[index] != 0 {
                break;
            }
        }
        was_member
    }

    #[inline]
    #[track_caller]
    pub fn first_in(&self, range: impl RangeBounds<usize>) -> Option<usize> {
        let range = resolve(range, self.universe);
        let mut index = range.start;
        for (height, level) in self.levels.iter().enumerate() {
            let ahead = level.get(index / 64)? >> (index % 64);
            if ahead != 0 {
                let down = |i: usize, below: &Vec<u64>| 64 * i + below[i].trailing_zeros() as usize;
                let found = index + ahead.trailing_zeros() as usize;
                return Some(self.levels[..height].iter().rfold(found, down))
                    .filter(|&i| i < range.end);
            }
            index = index / 64 + 1;
        }
        None
    }

    #[inline]
    #[track_caller]
    pub fn last_in(&self, range: impl RangeBounds<usize>) -> Option<usize> {
        let range = resolve(range, self.universe);
        let mut end = range.end;
        for (height, level) in self.levels.iter().enumerate() {
            let index = end.checked_sub(1)?;
            let behind = level[index / 64] << (63 - index % 64);
            if behind != 0 {
                let down = |i: usize, below: &Vec<u64>| 64 * i + below[i].ilog2() as usize;
                let found = index - behind.leading_zeros() as usize;
                return Some(self.levels[..height].iter().rfold(found, down))
                    .filter(|&i| i >= range.start);
            }
            end = index / 64;
        }
        None
    }
}

#[inline]
fn pack(len: usize, mut bit: impl FnMut(usize) -> bool) -> Vec<u64> {
    let word = |start: usize| {
        (start..len.min(start + 64)).fold(0, |word, i| word | u64::from(bit(i)) << (i - start))
    };
    (0..len).step_by(64).map(word).collect()
}
}
}
mod folds { // Folds over ranges of a sequence.
pub(super) mod segment_tree { // Folds over ranges under point changes.
use crate::algo::algebra::Monoid;
use crate::algo::range::resolve;
use std::ops::RangeBounds;

#[derive(Clone, Debug)]
pub struct SegmentTree<M: Monoid> {
    pub(in crate::algo::structures) len: usize,
    pub(in crate::algo::structures) folds: Vec<M::Value>,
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

    #[inline]
    #[track_caller]
    pub fn set(&mut self, index: usize, value: M::Value) {
        let mut node = self.leaf(index);
        self.folds[node] = value;
        while node > 1 {
            node /= 2;
            self.pull(node);
        }
    }

    #[inline]
    #[track_caller]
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
    pub(in crate::algo::structures) fn leaves(&self) -> usize {
        self.folds.len() / 2
    }

    #[inline]
    #[track_caller]
    pub(in crate::algo::structures) fn leaf(&self, index: usize) -> usize {
        assert!(index < self.len, "index {index} is not within 0..{}", self.len);
        self.leaves() + index
    }

    #[inline]
    pub(in crate::algo::structures) fn pull(&mut self, node: usize) {
        self.folds[node] = M::combine(&self.folds[2 * node], &self.folds[2 * node + 1]);
    }
}

impl<M: Monoid> FromIterator<M::Value> for SegmentTree<M> {
    fn from_iter<I: IntoIterator<Item = M::Value>>(values: I) -> Self {
        Self::from_vec(values.into_iter().collect())
    }
}
}
}
mod prefetch { // Asking for memory before it is needed.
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

pub use balanced::sortable_sequence::SortableSequence;
pub use collections::index_set::IndexSet;
pub use folds::segment_tree::SegmentTree;
}
}
