// Bundled by pasteup from crates/solutions/library-checker/range_chmin_chmax_add_range_sum/main.rs

// Range Chmin Chmax Add Range Sum: "segment tree beats". A clamp that touches only a node's most
// extreme value is applied to the whole node; any other goes down, and merges distinct values as it
// does, which pays for the descent. Amortised O((N + Q) log² N).

use algo::io::{Input, Output};
use algo::structures::SegmentTreeBeats;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let mut values = SegmentTreeBeats::from_vec(input.vec(n));
    for _ in 0..q {
        match input.read::<(u8, usize, usize)>() {
            (0, l, r) => values.lower_to(l..r, input.read()),
            (1, l, r) => values.raise_to(l..r, input.read()),
            (2, l, r) => values.add(l..r, input.read()),
            (_, l, r) => out.line(values.sum(l..r)),
        }
    }
}

#[allow(warnings)]
pub mod algo {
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
read_integers!(parse_u64: i64 u8 usize);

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
}

pub use input::{Input, Readable};
pub use output::{Output, Writable};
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
mod folds { // Folds over ranges of a sequence.
pub(super) mod segment_tree_beats { // Sums over ranges that are clamped and added to.
use crate::algo::range::resolve;
use std::ops::{Range, RangeBounds};

const NONE: i64 = i64::MIN;

#[derive(Clone, Copy, Debug)]
struct Peak {
    first: i64,
    count: i64,
    second: i64,
}

impl Peak {
    #[inline]
    fn merge(self, other: Self) -> Self {
        let (high, low) = if self.first < other.first { (other, self) } else { (self, other) };
        if high.first == low.first {
            Self { count: high.count + low.count, second: high.second.max(low.second), ..high }
        } else {
            Self { second: high.second.max(low.first), ..high }
        }
    }
}

const SIGNS: [i64; 2] = [1, -1];

#[derive(Clone, Copy, Debug)]
struct Node {
    peaks: [Peak; 2],
    sum: i64,
    pending: i64,
}

impl Node {
    fn leaf(value: i64) -> Self {
        let peaks = SIGNS.map(|sign| Peak { first: sign * value, count: 1, second: NONE });
        Self { peaks, sum: value, pending: 0 }
    }

    #[inline]
    fn shift(&mut self, amount: i64, len: usize) {
        for (peak, sign) in self.peaks.iter_mut().zip(SIGNS) {
            peak.first += sign * amount;
            if peak.second != NONE {
                peak.second += sign * amount;
            }
        }
        // A sum may wrap between an addition and the clamp that follows it down.
        self.sum = self.sum.wrapping_add(amount.wrapping_mul(len as i64));
        self.pending += amount;
    }

    #[inline]
    fn cut(&mut self, side: usize, limit: i64) {
        let Peak { first, count, .. } = self.peaks[side];
        if first <= limit {
            return;
        }
        self.sum = self.sum.wrapping_sub((first - limit).wrapping_mul(SIGNS[side] * count));
        self.peaks[side].first = limit;
        let other = &mut self.peaks[1 - side];
        if other.first == -first {
            other.first = -limit;
        } else if other.second == -first {
            other.second = -limit;
        }
    }
}

#[derive(Clone, Debug)]
pub struct SegmentTreeBeats {
    len: usize,
    nodes: Vec<Node>,
}

impl SegmentTreeBeats {
    #[track_caller]
    pub fn from_vec(values: Vec<i64>) -> Self {
        let len = values.len();
        let mut tree = Self { len, nodes: vec![Node::leaf(0); 2 * len.next_power_of_two()] };
        let mut values = values.into_iter();
        tree.visit(.., |node, len| {
            len == 1 && values.next().map(|value| *node = Node::leaf(value)).is_some()
        });
        tree
    }

    #[track_caller]
    pub fn lower_to(&mut self, range: impl RangeBounds<usize>, limit: i64) {
        self.clamp_side(range, 0, limit);
    }

    #[track_caller]
    pub fn raise_to(&mut self, range: impl RangeBounds<usize>, limit: i64) {
        self.clamp_side(range, 1, limit.saturating_neg());
    }

    #[track_caller]
    pub fn add(&mut self, range: impl RangeBounds<usize>, amount: i64) {
        self.visit(range, |node, len| {
            node.shift(amount, len);
            true
        });
    }

    #[track_caller]
    pub fn sum(&mut self, range: impl RangeBounds<usize>) -> i64 {
        let mut sum = 0i64;
        self.visit(range, |node, _| {
            sum = sum.wrapping_add(node.sum);
            true
        });
        sum
    }

    #[track_caller]
    fn clamp_side(&mut self, range: impl RangeBounds<usize>, side: usize, limit: i64) {
        let is_within_limit = |node: &Node| node.peaks[side].first <= limit;
        self.visit_unless(is_within_limit, range, |node, _| {
            let only_the_peak = node.peaks[side].second < limit;
            if only_the_peak {
                node.cut(side, limit);
            }
            only_the_peak
        });
    }

    #[track_caller]
    fn visit(
        &mut self,
        range: impl RangeBounds<usize>,
        settle: impl FnMut(&mut Node, usize) -> bool,
    ) {
        self.visit_unless(|_| false, range, settle);
    }

    #[track_caller]
    fn visit_unless(
        &mut self,
        is_done: impl Fn(&Node) -> bool,
        range: impl RangeBounds<usize>,
        mut settle: impl FnMut(&mut Node, usize) -> bool,
    ) {
        let range = resolve(range, self.len);
        if !range.is_empty() {
            self.descend(1, 0..self.len, &range, &is_done, &mut settle);
        }
    }

    fn descend(
        &mut self,
        node: usize,
        span: Range<usize>,
        range: &Range<usize>,
        is_done: &impl Fn(&Node) -> bool,
        settle: &mut impl FnMut(&mut Node, usize) -> bool,
    ) {
        let covered = range.start <= span.start && span.end <= range.end;
        if is_done(&self.nodes[node]) || covered && settle(&mut self.nodes[node], span.len()) {
            return;
        }
        let middle = (span.start + span.end) / 2;
        let parent = self.nodes[node];
        for (child, span) in [(2 * node, span.start..middle), (2 * node + 1, middle..span.end)] {
            if parent.pending != 0 {
                self.nodes[child].shift(parent.pending, span.len());
            }
            self.nodes[child].cut(0, parent.peaks[0].first);
            self.nodes[child].cut(1, parent.peaks[1].first);
            if range.start < span.end && span.start < range.end {
                self.descend(child, span, range, is_done, settle);
            }
        }
        let (left, right) = (&self.nodes[2 * node], &self.nodes[2 * node + 1]);
        let peaks = [0, 1].map(|side| left.peaks[side].merge(right.peaks[side]));
        self.nodes[node] = Node { peaks, sum: left.sum.wrapping_add(right.sum), pending: 0 };
    }
}
}
}

pub use folds::segment_tree_beats::SegmentTreeBeats;
}
}
