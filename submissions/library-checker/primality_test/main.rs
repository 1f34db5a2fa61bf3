// Bundled by pasteup from crates/solutions/library-checker/primality_test/main.rs

// Test numbers up to 10^18 for primality.
//
// Miller-Rabin, with seven bases that no composite below 2^64 passes. O(log n) a number.

use algo::io::{Input, Output};
use algo::number::is_prime;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        out.line(if is_prime(input.read()) { "Yes" } else { "No" });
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
        value = value.checked_mul(POWERS_OF_TEN[count])?.checked_add(group)?;
        if count < 8 {
            let len = start + count;
            return (len > 0 && text[len] <= b' ').then_some((value as i128, len));
        }
    }
    None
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
read_integers!(parse_u64: u64 usize);
}
mod writable { // How values are printed.
use super::{Output, Writable};

impl<T: Writable + ?Sized> Writable for &T {
    #[inline(always)]
    fn write(&self, out: &mut Output) {
        T::write(self, out);
    }
}

impl Writable for str {
    #[inline]
    fn write(&self, out: &mut Output) {
        out.bytes(self.as_bytes());
    }
}
}

pub use input::{Input, Readable};
pub use output::{Output, Writable};
}

pub mod number { // Number theory on 64-bit integers.
mod congruences { // Arithmetic under a 64-bit modulus, and the Chinese remainder theorem.
#[inline]
#[track_caller]
pub fn mul_mod(a: u64, b: u64, modulus: u64) -> u64 {
    match a.checked_mul(b) {
        Some(product) => product % modulus,
        None => (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64,
    }
}
}
mod montgomery { // Multiplication under an odd 64-bit modulus without division.
#[derive(Clone, Copy)]
pub(super) struct Montgomery {
    n: u64,
    n_inverse: u64,
    pub one: u64,
    shift: u64,
}

impl Montgomery {
    pub fn new(n: u64) -> Self {
        // n is its own inverse modulo 8, and each of Newton's steps doubles the bits that are right.
        let step = |x: u64, _| x.wrapping_mul(2u64.wrapping_sub(n.wrapping_mul(x)));
        let one = n.wrapping_neg() % n;
        Self { n, n_inverse: (0..5).fold(n, step), one, shift: super::mul_mod(one, one, n) }
    }

    pub fn encode(self, value: u64) -> u64 {
        self.multiply(value, self.shift)
    }

    #[inline]
    pub fn multiply(self, a: u64, b: u64) -> u64 {
        // Take away the multiple of n that has the same low half.
        let product = u128::from(a) * u128::from(b);
        let multiple = u128::from((product as u64).wrapping_mul(self.n_inverse)) * self.n as u128;
        self.subtract((product >> 64) as u64, (multiple >> 64) as u64)
    }

    #[inline]
    pub fn subtract(self, a: u64, b: u64) -> u64 {
        let (wrapped, borrowed) = a.overflowing_sub(b);
        wrapped.wrapping_add(if borrowed { self.n } else { 0 })
    }
}
}
mod primality { // The Miller-Rabin test, with bases that make it exact.
use super::montgomery::Montgomery;

pub fn is_prime(n: u64) -> bool {
    if let Some(small) = [2, 3, 5, 7, 11, 13].into_iter().find(|small| n % small == 0) {
        return n == small;
    }
    if n < 17 * 17 {
        return n > 1;
    }
    let ring = Montgomery::new(n);
    // No composite in its range passes Jaeschke's bases or Sinclair's, and each is less than n.
    if n < 1 << 32 {
        return passes(n, ring, [2, 7, 61]);
    }
    // Nearly all fail at 2.
    passes(n, ring, [2]) && passes(n, ring, [325, 9375, 28178, 450775, 9780504, 1795265022])
}

fn passes<const N: usize>(n: u64, ring: Montgomery, bases: [u64; N]) -> bool {
    let (twos, minus_one) = ((n - 1).trailing_zeros(), n - ring.one);
    let (mut squares, mut powers) = (bases.map(|base| ring.encode(base)), [ring.one; N]);
    for bit in twos..=n.ilog2() {
        for (power, square) in powers.iter_mut().zip(&mut squares) {
            *power = ring.multiply(*power, if (n >> bit) & 1 == 1 { *square } else { ring.one });
            *square = ring.multiply(*square, *square);
        }
    }
    let mut passed = powers.map(|power| power == ring.one);
    for _ in 0..twos {
        for (power, passed) in powers.iter_mut().zip(&mut passed) {
            *passed |= *power == minus_one;
            *power = ring.multiply(*power, *power);
        }
    }
    passed == [true; N]
}
}

pub use congruences::mul_mod;
pub use primality::is_prime;
}
}
