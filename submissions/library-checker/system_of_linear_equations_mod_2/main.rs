// Bundled by pasteup from crates/solutions/library-checker/system_of_linear_equations_mod_2/main.rs

// Describe all solutions of A·x = b modulo 2.
//
// In the reduced echelon form, the unknowns without a pivot are free. Setting all of them to 0
// gives one solution, and each of them gives one vector of the kernel. O(NM min(N, M) / 512 + M²).

use algo::io::{Input, Output};
use algo::matrix::BitMatrix;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m): (usize, usize) = input.read();
    let a = BitMatrix::from_digits(m, (0..n).map(|_| input.word()));
    let right: Vec<_> = input.word().iter().map(|&digit| digit == b'1').collect();
    let Some(solutions) = a.solve(&right) else { return out.line(-1) };
    out.line(solutions.kernel.len());
    let vectors = [&solutions.particular].into_iter().chain(&solutions.kernel);
    out.char_grid(vectors.map(|x| x.iter().map(|&bit| b'0' + u8::from(bit)).collect::<Vec<_>>()));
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

    pub fn char_grid(&mut self, rows: impl IntoIterator<Item = impl AsRef<[u8]>>) {
        rows.into_iter().for_each(|row| self.text(row));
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
}

pub use input::{Input, Readable};
pub use output::{Output, Writable};
}

pub mod matrix { // Matrices: products, powers and Gaussian elimination.
mod bits { // Linear algebra over the two-element field, 64 entries at a time.
use super::Solutions;

const GROUP: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BitMatrix {
    height: usize,
    width: usize,
    stride: usize,
    words: Vec<u64>,
}

impl BitMatrix {
    #[track_caller]
    pub fn from_digits(width: usize, rows: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let mut matrix = Self::zero(0, width);
        for row in rows {
            let row = row.as_ref();
            let strays = row.iter().fold(0, |strays, digit| strays | ((digit | 1) ^ b'1'));
            assert!(row.len() == width && strays == 0, "row {} is not {width} bits", matrix.height);
            let word = |digits: &[u8]| {
                digits.iter().rfold(0, |word, digit| (word << 1) | u64::from(digit & 1))
            };
            matrix.words.extend(row.chunks(64).map(word));
            matrix.height += 1;
        }
        matrix
    }

    #[track_caller]
    pub fn solve(&self, right: &[bool]) -> Option<Solutions<bool>> {
        assert_eq!(right.len(), self.height, "the vector does not fit the matrix");
        let (last, mut both) = (64 * self.stride, self.widened(1, |i| right[i].then_some(0)));
        let pivots = both.eliminate(self.width, true);
        if (pivots.len()..self.height).any(|i| bit(both.row(i), last)) {
            return None;
        }
        // The pivots' columns that add up to another column, and that one itself.
        let express = |column: usize| {
            let mut x = vec![false; self.width];
            x.get_mut(column).into_iter().for_each(|own| *own = true);
            pivots.iter().enumerate().for_each(|(i, &pivot)| x[pivot] = bit(both.row(i), column));
            x
        };
        let free = (0..self.width).filter(|column| pivots.binary_search(column).is_err());
        Some(Solutions { particular: express(last), kernel: free.map(express).collect() })
    }

    fn zero(height: usize, width: usize) -> Self {
        let stride = (width + 63) / 64;
        Self { height, width, stride, words: vec![0; height * stride] }
    }

    fn row(&self, i: usize) -> &[u64] {
        &self.words[i * self.stride..][..self.stride]
    }

    fn row_mut(&mut self, i: usize) -> &mut [u64] {
        &mut self.words[i * self.stride..][..self.stride]
    }

    fn widened(&self, words: usize, one_at: impl Fn(usize) -> Option<usize>) -> Self {
        let mut wide = Self::zero(self.height, 64 * (self.stride + words));
        for i in 0..self.height {
            let (own, more) = wide.row_mut(i).split_at_mut(self.stride);
            own.copy_from_slice(self.row(i));
            one_at(i).into_iter().for_each(|j| more[j / 64] = 1 << (j % 64));
        }
        wide
    }

    fn sums(&self, rows: std::ops::Range<usize>, skipped: usize, table: &mut Vec<u64>) {
        table.clear();
        table.resize(self.stride - skipped, 0);
        for row in rows.map(|i| &self.row(i)[skipped..]) {
            let known = table.len();
            table.extend_from_within(..);
            table[known..].chunks_mut(row.len()).for_each(|sum| add(sum, row));
        }
    }

    fn eliminate(&mut self, columns: usize, clears_above: bool) -> Vec<usize> {
        let (mut pivots, mut table) = (Vec::new(), Vec::new());
        for start in (0..columns).step_by(GROUP) {
            let (first, word) = (pivots.len(), start / 64);
            for column in start..columns.min(start + GROUP) {
                self.take_pivot(column, first, &mut pivots);
            }
            if pivots.len() == first {
                continue;
            }
            self.sums(first..pivots.len(), word, &mut table);
            let len = self.stride - word;
            for i in (if clears_above { 0..first } else { 0..0 }).chain(pivots.len()..self.height) {
                let row = self.row_mut(i);
                let subset = pivots[first..]
                    .iter()
                    .rfold(0, |set, &j| (set << 1) | usize::from(bit(row, j)));
                add(&mut row[word..], &table[subset * len..]);
            }
        }
        pivots
    }

    fn take_pivot(&mut self, column: usize, first: usize, pivots: &mut Vec<usize>) {
        let next = pivots.len();
        let owed = |row: &[u64], k: usize| bit(row, pivots[k]);
        let is_set_once_reduced = |&i: &usize| {
            let flips = (first..next).filter(|&k| owed(self.row(i), k) && bit(self.row(k), column));
            bit(self.row(i), column) != (flips.count() % 2 == 1)
        };
        let Some(source) = (next..self.height).find(is_set_once_reduced) else { return };
        let mut row = self.row(source).to_vec();
        (first..next)
            .filter(|&k| owed(self.row(source), k))
            .for_each(|k| add(&mut row, self.row(k)));
        self.words.copy_within(next * self.stride..(next + 1) * self.stride, source * self.stride);
        self.row_mut(next).copy_from_slice(&row);
        for k in first..next {
            if bit(self.row(k), column) {
                add(self.row_mut(k), &row);
            }
        }
        pivots.push(column);
    }
}

fn bit(row: &[u64], column: usize) -> bool {
    (row[column / 64] >> (column % 64)) & 1 == 1
}

fn add(target: &mut [u64], source: &[u64]) {
    target.iter_mut().zip(source).for_each(|(x, y)| *x ^= y);
}
}
mod elimination { // Gaussian elimination, and what it finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solutions<T> {
    pub particular: Vec<T>,
    pub kernel: Vec<Vec<T>>,
}
}

pub use bits::BitMatrix;
pub use elimination::Solutions;
}
}
