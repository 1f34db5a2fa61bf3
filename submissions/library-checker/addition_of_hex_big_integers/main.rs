// Bundled by pasteup from crates/solutions/library-checker/addition_of_hex_big_integers/main.rs

// Sums of huge hexadecimal integers.
//
// Seven digits make a limb. O(n).

use algo::bigint::HexInt;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let (a, b): (HexInt, HexInt) = input.read();
        out.line(a + b);
    }
}

#[allow(warnings)]
pub mod algo {
pub mod bigint { // Integers of any size.
mod integer { // The signed integer: a magnitude and a sign.
use super::limbs::{self};

pub type HexInt = BigNumber<16>;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct BigNumber<const RADIX: u32> {
    pub(super) negative: bool,
    pub(super) limbs: Vec<u32>,
}

impl<const RADIX: u32> BigNumber<RADIX> {
    pub(super) fn signed(negative: bool, limbs: Vec<u32>) -> Self {
        Self { negative: negative && !limbs.is_empty(), limbs }
    }

    pub(super) fn plus(&self, other: &Self, negated: bool) -> Self {
        if self.negative == (other.negative != negated) {
            Self::signed(self.negative, limbs::sum::<RADIX>(&self.limbs, &other.limbs))
        } else if limbs::compare(&self.limbs, &other.limbs).is_ge() {
            Self::signed(self.negative, limbs::difference::<RADIX>(&self.limbs, &other.limbs))
        } else {
            Self::signed(!self.negative, limbs::difference::<RADIX>(&other.limbs, &self.limbs))
        }
    }
}
}
mod limbs { // Arithmetic on magnitudes.
use std::cmp::Ordering;

pub(super) const fn digits(radix: u32) -> usize {
    (1u32 << 30).ilog(radix) as usize
}

pub(super) struct Limb<const RADIX: u32>;

impl<const RADIX: u32> Limb<RADIX> {
    pub const BASE: u32 = RADIX.pow(digits(RADIX) as u32);
}

pub(super) fn trimmed(mut limbs: Vec<u32>) -> Vec<u32> {
    while limbs.last() == Some(&0) {
        limbs.pop();
    }
    limbs
}

pub(super) fn compare(a: &[u32], b: &[u32]) -> Ordering {
    a.len().cmp(&b.len()).then_with(|| a.iter().rev().cmp(b.iter().rev()))
}

pub(super) fn sum<const RADIX: u32>(a: &[u32], b: &[u32]) -> Vec<u32> {
    let limb = |limbs: &[u32], i: usize| limbs.get(i).copied().unwrap_or(0);
    let mut carry = 0;
    let limbs = (0..=a.len().max(b.len())).map(|i| {
        let total = limb(a, i) + limb(b, i) + carry;
        carry = u32::from(total >= Limb::<RADIX>::BASE);
        total - carry * Limb::<RADIX>::BASE
    });
    trimmed(limbs.collect())
}

pub(super) fn difference<const RADIX: u32>(a: &[u32], b: &[u32]) -> Vec<u32> {
    let mut borrow = 0;
    let limbs = a.iter().enumerate().map(|(i, &limb)| {
        let taken = b.get(i).copied().unwrap_or(0) + borrow;
        borrow = u32::from(limb < taken);
        limb + borrow * Limb::<RADIX>::BASE - taken
    });
    trimmed(limbs.collect())
}
}
mod operators { // The operators, on values and on references.
use super::BigNumber;
use std::borrow::{Borrow, Cow};
use std::ops::{self};

pub trait BigOperand<const RADIX: u32> {
    fn as_big(&self) -> Cow<'_, BigNumber<RADIX>>;
}

impl<const RADIX: u32, T: Borrow<BigNumber<RADIX>>> BigOperand<RADIX> for T {
    fn as_big(&self) -> Cow<'_, BigNumber<RADIX>> {
        Cow::Borrowed(self.borrow())
    }
}

macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $result:expr) => {
        impl<const RADIX: u32, T: BigOperand<RADIX>> ops::$Op<T> for &BigNumber<RADIX> {
            type Output = BigNumber<RADIX>;

            #[track_caller]
            fn $op(self, other: T) -> BigNumber<RADIX> {
                let ($a, $b): (&BigNumber<RADIX>, &BigNumber<RADIX>) = (self, &other.as_big());
                $result
            }
        }

        impl<const RADIX: u32, T: BigOperand<RADIX>> ops::$Op<T> for BigNumber<RADIX> {
            type Output = BigNumber<RADIX>;

            #[track_caller]
            fn $op(self, other: T) -> BigNumber<RADIX> {
                ops::$Op::$op(&self, other)
            }
        }

        impl<const RADIX: u32, T: BigOperand<RADIX>> ops::$Assign<T> for BigNumber<RADIX> {
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = ops::$Op::$op(&*self, other);
            }
        }
    };
}
operator!(Add add, AddAssign add_assign, |a, b| a.plus(b, false));
}
mod text { // Reading and printing, both in linear time.
use super::BigNumber;
use super::limbs::{digits, trimmed};
use crate::algo::io::{Input, Output, Readable, Writable};

impl<const RADIX: u32> Readable for BigNumber<RADIX> {
    #[track_caller]
    fn read(input: &mut Input) -> Self {
        let word = input.word();
        Self::parse(&word).unwrap_or_else(|| {
            panic!("expected an integer, found {:?}", String::from_utf8_lossy(&word))
        })
    }
}

impl<const RADIX: u32> BigNumber<RADIX> {
    fn parse(text: &[u8]) -> Option<Self> {
        let unsigned = if let [b'+' | b'-', rest @ ..] = text { rest } else { text };
        // With no branch on a digit's kind, which would be as good as random.
        let value = |digit: u8| {
            u32::from((digit & 31) + if digit < b'A' { 0 } else { 25 }).wrapping_sub(16)
        };
        let is_valid = unsigned
            .iter()
            .fold(true, |all, &digit| all & digit.is_ascii_alphanumeric() & (value(digit) < RADIX));
        let limb = |part: &[u8]| part.iter().fold(0, |limb, &digit| limb * RADIX + value(digit));
        let limbs = unsigned.rchunks(digits(RADIX)).map(limb);
        (is_valid && !unsigned.is_empty())
            .then(|| Self::signed(text[0] == b'-', trimmed(limbs.collect())))
    }

    fn spell(&self, mut take: impl FnMut(&[u8])) {
        let mut buffer = [0; 32];
        let part = &mut buffer[..digits(RADIX)];
        for (i, &limb) in
            self.limbs.iter().rev().chain(self.limbs.is_empty().then_some(&0)).enumerate()
        {
            let mut rest = limb;
            for digit in part.iter_mut().rev() {
                *digit = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[(rest % RADIX) as usize];
                rest /= RADIX;
            }
            take(if i == 0 {
                &part[part.len() - 1 - limb.max(1).ilog(RADIX) as usize..]
            } else {
                part
            });
        }
    }
}

impl<const RADIX: u32> Writable for BigNumber<RADIX> {
    fn write(&self, out: &mut Output) {
        if self.negative {
            out.bytes(b"-");
        }
        self.spell(|digits| out.bytes(digits));
    }
}
}

pub use integer::{BigNumber, HexInt};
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

pub use input::{Input, Readable};
pub use output::{Output, Writable};
}
}
