// Bundled by pasteup from crates/solutions/boj/18438/main.rs

// LCS 5: the whole table does not fit. Hirschberg's method finds where the best path crosses the
// middle row from one row forwards and one backwards, and repeats on both halves. O(nm / 64).

use algo::dp::longest_common_subsequence;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (a, b) = (input.word(), input.word());
    let letters: Vec<u8> = longest_common_subsequence(&a, &b).iter().map(|&(i, _)| a[i]).collect();
    out.line(letters.len());
    out.text(letters);
}

#[allow(warnings)]
pub mod algo {
pub mod dp { // Dynamic programming.
mod lcs { // Longest common subsequences.
use crate::algo::sequence::Compression;
use std::ops::Range;

pub fn longest_common_subsequence<T: Ord>(a: &[T], b: &[T]) -> Vec<(usize, usize)> {
    let (mut table, mut pairs) = (Table::new(a, b), Vec::new());
    let mut parts = vec![(0..a.len(), 0..b.len())];
    while let Some((rows, mut columns)) = parts.pop() {
        if rows.len() <= 1 || columns.is_empty() {
            pairs.extend(rows.take(1).filter_map(|i| Some((i, columns.find(|&j| a[i] == b[j])?))));
            continue;
        }
        // Cut `b` where the first half's length forwards and the second's backwards add up best.
        let middle = (rows.start + rows.end) / 2;
        let forwards = table.gains(rows.start..middle, columns.clone());
        let backwards = table.gains((middle..rows.end).rev(), columns.clone().rev());
        let (mut change, mut best) = (0, (0, columns.start));
        for ((j, gain), loss) in columns.clone().zip(forwards).zip(backwards.into_iter().rev()) {
            change += isize::from(gain) - isize::from(loss);
            best = best.max((change, j + 1));
        }
        let Range { start, end } = columns;
        parts.extend([(middle..rows.end, best.1..end), (rows.start..middle, start..best.1)]);
    }
    pairs
}

struct Table {
    letters: [Vec<u32>; 2],
    masks: Vec<u64>,
}

impl Table {
    fn new<T: Ord>(a: &[T], b: &[T]) -> Self {
        let alphabet = Compression::new(a.iter().chain(b));
        let letters = [a, b].map(|text| text.iter().map(|x| alphabet.rank(&x) as u32).collect());
        Self { letters, masks: vec![0; alphabet.len()] }
    }

    fn gains(
        &mut self,
        rows: impl Iterator<Item = usize>,
        columns: impl Iterator<Item = usize>,
    ) -> Vec<bool> {
        let rows: Vec<u32> = rows.map(|i| self.letters[0][i]).collect();
        let columns: Vec<u32> = columns.map(|j| self.letters[1][j]).collect();
        let mut carries = vec![false; columns.len()];
        for block in rows.chunks(64) {
            block
                .iter()
                .zip(0..)
                .for_each(|(&letter, bit)| self.masks[letter as usize] |= 1 << bit);
            // A 0 marks a row that lengthens the LCS. Adding moves each to the first match below it.
            let mut flat = u64::MAX;
            for (&letter, carry) in columns.iter().zip(&mut carries) {
                let matches = flat & self.masks[letter as usize];
                let sum = u128::from(flat) + u128::from(matches) + u128::from(*carry);
                (flat, *carry) = (sum as u64 | (flat ^ matches), sum >> 64 != 0);
            }
            block.iter().for_each(|&letter| self.masks[letter as usize] = 0);
        }
        carries
    }
}
}

pub use lcs::longest_common_subsequence;
}

pub mod io { // Fast typed input and buffered output.
mod digits { // Decimal text and integers.
const ZEROS: u64 = 0x3030_3030_3030_3030;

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
use std::io::{ErrorKind, Read};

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

    #[track_caller]
    pub fn word(&mut self) -> Vec<u8> {
        let word = self.next_word();
        assert!(!word.is_empty(), "expected a word, found the end of input");
        word.to_vec()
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
}

pub trait Readable {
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
    pub fn bytes(&mut self, bytes: &[u8]) {
        for block in bytes.chunks(CAPACITY) {
            self.room(block.len()).copy_from_slice(block);
            self.len += block.len();
        }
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

    pub fn text(&mut self, bytes: impl AsRef<[u8]>) {
        self.bytes(bytes.as_ref());
        self.byte(b'\n');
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
write_unsigned!(integer: usize);
}

pub use input::Input;
pub use output::{Output, Writable};
}

pub mod sequence { // Algorithms on slices.
mod compression { // Coordinate compression.
use std::ops::RangeBounds;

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

    pub fn len(&self) -> usize {
        self.sorted().len()
    }

    pub fn sorted(&self) -> &[T] {
        &self.sorted
    }

    pub fn rank(&self, value: &T) -> usize {
        self.sorted.partition_point(|other| other < value)
    }
}
}

pub use compression::Compression;
}
}
