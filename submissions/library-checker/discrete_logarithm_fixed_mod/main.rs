// Bundled by pasteup from crates/solutions/library-checker/discrete_logarithm_fixed_mod/main.rs

// Many logarithms modulo one prime.
//
// Index calculus gives those up to √P. A larger value halves with each division of P by it. O(√P
// log P + n log P).

use algo::io::{Input, Output};
use algo::number::LogTable;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (prime, root, n): (u32, u32, usize) = input.read();
    let logs = LogTable::new(prime, root);
    out.lines((0..n).map(|_| logs.log(input.read())));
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
read_integers!(parse_u64: u32 usize);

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

pub mod number { // Number theory on 64-bit integers.
mod discrete_log { // Discrete logarithms, by baby steps and giant steps.
use super::inverse_mod;

pub(super) struct BabySteps {
    slots: Vec<(u64, u64)>,
    count: u64,
    giant: Multiplier,
}

impl BabySteps {
    pub fn new(base: u64, count: u64, modulus: u64) -> Self {
        let slots = vec![(0, 0); (3 * count as usize).next_power_of_two()];
        let mut table = Self { slots, count, giant: Multiplier::new(base, modulus) };
        let mut power = 1;
        for exponent in 0..count {
            let slot = table.slot(power);
            if table.slots[slot].0 == 0 {
                table.slots[slot] = (power, exponent);
            }
            power = table.giant.times(power);
        }
        table.giant = Multiplier::new(inverse_mod(power, modulus).unwrap_or(0), modulus);
        table
    }

    pub fn log(&self, mut target: u64, order: u64) -> Option<u64> {
        for giants in 0..=order / self.count {
            if let (1.., exponent) = self.slots[self.slot(target)] {
                return Some(giants * self.count + exponent);
            }
            target = self.giant.times(target);
        }
        None
    }

    fn slot(&self, power: u64) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = (power.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize & mask;
        while self.slots[slot].0 != 0 && self.slots[slot].0 != power {
            slot = (slot + 1) & mask;
        }
        slot
    }
}

struct Multiplier {
    factor: u64,
    ratio: u64,
    modulus: u64,
}

impl Multiplier {
    fn new(factor: u64, modulus: u64) -> Self {
        let factor = factor % modulus;
        Self { factor, ratio: ((u128::from(factor) << 64) / u128::from(modulus)) as u64, modulus }
    }

    fn times(&self, x: u64) -> u64 {
        let [x, factor, ratio, modulus] =
            [x, self.factor, self.ratio, self.modulus].map(u128::from);
        let rest = x * factor - ((x * ratio) >> 64) * modulus;
        rest.min(rest.wrapping_sub(modulus)) as u64
    }
}
}
mod euclid { // Euclid's algorithm and what it gives.
pub fn extended_gcd(a: u64, b: u64) -> (u64, i64, i64) {
    let (mut this, mut next) = ((a, 1i64, 0i64), (b, 0, 1));
    while next.0 != 0 {
        // Only the last pair of coefficients can wrap, and it is not returned.
        let quotient = (this.0 / next.0) as i64;
        let step = |this: i64, next: i64| this.wrapping_sub(quotient.wrapping_mul(next));
        (this, next) = (next, (this.0 % next.0, step(this.1, next.1), step(this.2, next.2)));
    }
    this
}

#[track_caller]
pub fn inverse_mod(value: u64, modulus: u64) -> Option<u64> {
    let (divisor, x, _) = extended_gcd(value % modulus, modulus);
    (divisor == 1).then(|| if x < 0 { modulus - x.unsigned_abs() } else { x as u64 })
}
}
mod factor_sieve { // The least prime factor of every number up to a limit.
#[derive(Clone, Debug)]
pub struct FactorSieve {
    least_factors: Vec<u32>,
}

impl FactorSieve {
    #[track_caller]
    pub fn up_to(limit: usize) -> Self {
        assert!(u32::try_from(limit).is_ok(), "the limit {limit} is too large");
        let (mut least_factors, mut primes) = (vec![0; limit + 1], Vec::new());
        for n in 2..=limit {
            if least_factors[n] == 0 {
                least_factors[n] = n as u32;
                primes.push(n);
            }
            // Each composite is reached once, as its least factor times the rest.
            let least = least_factors[n] as usize;
            for &prime in primes.iter().take_while(|&&p| p <= least && p * n <= limit) {
                least_factors[prime * n] = prime as u32;
            }
        }
        Self { least_factors }
    }

    #[track_caller]
    pub fn least_factor(&self, n: usize) -> Option<usize> {
        Some(self.least_factors[n] as usize).filter(|&factor| factor != 0)
    }
}
}
mod floor_sqrt { // Exact square roots of integers.
pub fn floor_sqrt(n: u64) -> u64 {
    // Rounding can make the float's root too large by one, but never too small.
    let root = ((n as f64).sqrt() as u64).min(u32::MAX.into());
    root - u64::from(root * root > n)
}
}
mod log_table { // Many discrete logarithms to one base, by index calculus.
use super::{FactorSieve, discrete_log::BabySteps, floor_sqrt, primes};

const SMOOTH: u64 = 100;

const TABLE: u64 = 1 << 20;

#[derive(Clone, Debug)]
pub struct LogTable {
    prime: u32,
    logs: Vec<u32>,
}

impl LogTable {
    #[track_caller]
    pub fn new(prime: u32, root: u32) -> Self {
        let (p, order) = (u64::from(prime), u64::from(prime) - 1);
        let (sqrt, small) = (floor_sqrt(p) as usize, Vec::from_iter(primes(SMOOTH)));
        let babies = BabySteps::new(root.into(), 3 * sqrt as u64, p);
        let (sieve, mut logs) = (FactorSieve::up_to(sqrt), vec![0; sqrt + 1]);
        // A power of the root that looks random, with its exponent.
        let (mut power, mut exponent) = (1, 0);
        for n in 2..=sqrt {
            let log = match sieve.least_factor(n) {
                Some(factor) if factor < n => u64::from(logs[factor]) + u64::from(logs[n / factor]),
                _ if n as u64 <= SMOOTH => babies.log(n as u64, order).expect("no primitive root"),
                // Try multiples of n until one splits into known factors.
                _ => loop {
                    (power, exponent) = (power * u64::from(root) % p, (exponent + 1) % order);
                    let (mut rest, mut log) = ((n as u64 * power % p) as u32, order - exponent);
                    for &q in &small {
                        while rest % q as u32 == 0 {
                            (rest, log) = (rest / q as u32, log + u64::from(logs[q as usize]));
                        }
                    }
                    if (rest as usize) < n {
                        break log + u64::from(logs[rest as usize]);
                    }
                },
            };
            logs[n] = (log % order) as u32;
        }
        let mut table = Self { prime, logs };
        for n in sqrt as u64 + 1..p.min(TABLE) {
            table.logs.push(table.log(n as u32));
        }
        table
    }

    #[track_caller]
    pub fn log(&self, mut value: u32) -> u32 {
        assert!((1..self.prime).contains(&value), "{value} has no logarithm modulo {}", self.prime);
        let (order, mut log) = (u64::from(self.prime) - 1, 0);
        // With p = q·v + r, q·v is -r and (q + 1)·v is v - r. One of the two halves the value.
        while value as usize >= self.logs.len() {
            let (q, r) = (self.prime / value, self.prime % value);
            let is_up = r > value / 2 && (q as usize + 1) < self.logs.len();
            log += order - u64::from(self.logs[q as usize + usize::from(is_up)]);
            (value, log) = if is_up { (value - r, log) } else { (r, log + order / 2) };
        }
        ((log + u64::from(self.logs[value as usize])) % order) as u32
    }
}
}
mod sieve { // The sieve of Eratosthenes, a cache-sized segment at a time.
use super::floor_sqrt;

const SEGMENT: u64 = 1 << 15;

pub fn primes(limit: u64) -> impl Iterator<Item = u64> {
    // Index i stands for the odd number 2i + 1.
    let end = limit - limit / 2;
    // Each odd prime up to the root, with the index of its next multiple.
    let mut sievers: Vec<(u64, u64)> = Vec::new();
    let root = floor_sqrt(limit);
    let odd_primes = (1..end).step_by(SEGMENT as usize).flat_map(move |start| {
        let mut unmarked = vec![true; SEGMENT.min(end - start) as usize];
        for (prime, next) in &mut sievers {
            *next = strike_out(&mut unmarked, start, *prime, *next);
        }
        let (mut found, mut count) = (vec![0; unmarked.len()], 0);
        for i in 0..unmarked.len() {
            let number = 2 * (start + i as u64) + 1;
            if number <= root && unmarked[i] {
                let next = strike_out(&mut unmarked, start, number, number * number / 2);
                sievers.push((number, next));
            }
            found[count] = number;
            count += usize::from(unmarked[i]);
        }
        found.truncate(count);
        found
    });
    (limit >= 2).then_some(2).into_iter().chain(odd_primes)
}

fn strike_out(unmarked: &mut [bool], start: u64, prime: u64, next: u64) -> u64 {
    let mut offset = next - start;
    while offset < unmarked.len() as u64 {
        unmarked[offset as usize] = false;
        offset += prime;
    }
    start + offset
}
}

pub use euclid::inverse_mod;
pub use factor_sieve::FactorSieve;
pub use floor_sqrt::floor_sqrt;
pub use log_table::LogTable;
pub use sieve::primes;
}
}
