//! The sieve of Eratosthenes on a wheel of 30, a cache-sized segment at a time.
//!
//! Byte i has a bit for each of the eight numbers from 30i to 30i + 29 that 2, 3 and 5 do not divide.

use crate::floor_root;
use algo_algebra::{Integer, accelerated};
use std::marker::PhantomData;

const SPOKES: [usize; 8] = [1, 7, 11, 13, 17, 19, 23, 29];

/// The first eight bytes: the primes from 7 to 239.
const FIRST_WORD: u64 = 0xf93d_dbb6_7eef_dffe;

/// How many bytes are sieved at once, at least.
const SEGMENT: usize = 1 << 15;

/// Returns the primes up to `limit`, ascending, in O(n log log n) time and O(√n) memory. `count`,
/// `nth`, `skip` and `step_by` pass many primes at a time.
///
/// ```
/// assert!(algo_number::primes(11).eq([2, 3, 5, 7, 11]));
/// ```
#[doc(alias = "Eratosthenes")]
#[doc(alias = "sieve")]
#[doc(alias = "에라토스테네스의 체")]
#[track_caller]
pub fn primes<T: Integer>(limit: T) -> impl Iterator<Item = T> {
    Primes::new(T::widen(limit.max(T::zero())))
}

struct Primes<T> {
    /// Those of 2, 3 and 5 that are still to come.
    off_wheel: &'static [u64],
    sieve: Sieve,
    /// What is left of the eight bytes of the segment before `cursor`.
    word: u64,
    cursor: usize,
    item: PhantomData<T>,
}

impl<T> Primes<T> {
    fn new(limit: u64) -> Self {
        let off_wheel = &[2, 3, 5][..[2, 3, 5].partition_point(|&prime| prime <= limit)];
        let sieve = Sieve { limit, ..Sieve::default() };
        Self { off_wheel, sieve, word: 0, cursor: 0, item: PhantomData }
    }

    #[inline(always)]
    fn next_word(&mut self) -> Option<()> {
        self.word = 0;
        if self.cursor == self.sieve.len {
            self.sieve.advance()?;
            self.cursor = 0;
        }
        self.word = u64::from_le_bytes(self.sieve.bytes[self.cursor..][..8].try_into().unwrap());
        self.cursor += 8;
        Some(())
    }
}

impl<T: Integer> Iterator for Primes<T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        if let [prime, rest @ ..] = self.off_wheel {
            self.off_wheel = rest;
            return Some(T::narrow(*prime));
        }
        while self.word == 0 {
            self.next_word()?;
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        let byte = self.sieve.start + (self.cursor - 8 + bit / 8) as u64;
        Some(T::narrow(30 * byte + SPOKES[bit % 8] as u64))
    }

    fn nth(&mut self, mut n: usize) -> Option<T> {
        let passed = n.min(self.off_wheel.len());
        (self.off_wheel, n) = (&self.off_wheel[passed..], n - passed);
        let n = accelerated(
            #[inline(always)]
            || {
                while n > 0 && n >= self.word.count_ones() as usize {
                    n -= self.word.count_ones() as usize;
                    self.next_word()?;
                }
                Some(n)
            },
        )?;
        (0..n).for_each(|_| self.word &= self.word - 1);
        self.next()
    }

    fn count(mut self) -> usize {
        let mut count = self.off_wheel.len() + self.word.count_ones() as usize;
        while self.next_word().is_some() {
            count += self.word.count_ones() as usize;
        }
        count
    }
}

#[derive(Default)]
struct Sieve {
    limit: u64,
    /// The segment is the `len` bytes from number `start` on. Strikes may reach past it.
    bytes: Vec<u8>,
    start: u64,
    len: usize,
    /// For each spoke, its primes up to the root, each with the byte where its next turn starts.
    sievers: [Vec<(usize, usize)>; 8],
    /// The periods of the least primes, a few together: copying those is quicker than striking.
    patterns: Vec<Vec<u8>>,
    /// The primes up to the root that are not yet needed.
    waiting: Option<Box<std::iter::Peekable<Primes<u64>>>>,
}

impl Sieve {
    /// Sieves the next segment, if there is one.
    fn advance(&mut self) -> Option<()> {
        let start = self.start + self.len as u64;
        let left = (self.limit / 30).checked_sub(start)? + 1;
        self.bytes.drain(..self.len);
        // No shorter than a turn of any siever, and of whole words.
        let len = (left.min(self.bytes.len().max(SEGMENT) as u64) as usize + 7) / 8 * 8;
        (self.start, self.len) = (start, len);
        let overhang = if self.limit < 240 { 0 } else { self.enlist() };
        self.bytes.resize(len + overhang, u8::MAX);
        for pattern in &self.patterns {
            let mut from = (start % pattern.len() as u64) as usize;
            let mut rest = &mut self.bytes[..len];
            while !rest.is_empty() {
                let (piece, later) = rest.split_at_mut(rest.len().min(pattern.len() - from));
                piece.iter_mut().zip(&pattern[from..]).for_each(|(byte, kept)| *byte &= kept);
                (rest, from) = (later, 0);
            }
        }
        for (strike, sievers) in STRIKES.iter().zip(&mut self.sievers) {
            strike(&mut self.bytes, len, sievers);
        }
        if start == 0 {
            self.bytes[..8].copy_from_slice(&FIRST_WORD.to_le_bytes());
        }
        if left <= len as u64 {
            let spokes = SPOKES.partition_point(|&spoke| spoke as u64 <= self.limit % 30);
            self.bytes[left as usize - 1] &= ((1u32 << spokes) - 1) as u8;
            self.bytes[left as usize..].fill(0);
        }
        Some(())
    }

    /// Takes on the primes that first strike in this segment. Returns the longest turn of any.
    fn enlist(&mut self) -> usize {
        let waiting = self.waiting.get_or_insert_with(|| {
            Box::new(Primes { off_wheel: &[], ..Primes::new(floor_root(self.limit, 2)) }.peekable())
        });
        // The turn with p² in it starts at byte p · (p / 30).
        while let Some(p) = waiting.next_if(|p| p * (p / 30) < self.start + self.len as u64) {
            let (first, p) = ((p * (p / 30) - self.start) as usize, p as usize);
            let spoke = SPOKES.partition_point(|&spoke| spoke < p % 30);
            if p * p > SEGMENT || self.limit < 1 << 23 {
                self.sievers[spoke].push((p, first));
                continue;
            }
            let mut pattern = match self.patterns.last() {
                Some(last) if last.len() * p <= SEGMENT => self.patterns.pop().unwrap().repeat(p),
                _ => vec![u8::MAX; p],
            };
            let period = pattern.len();
            STRIKES[spoke](&mut pattern, period, &mut [(p, 0)]);
            self.patterns.push(pattern);
        }
        self.sievers.iter().filter_map(|sievers| Some(sievers.last()?.0)).max().unwrap_or(0)
    }
}

type Strike = fn(&mut [u8], usize, &mut [(usize, usize)]);

const STRIKES: [Strike; 8] = [
    strike::<1>,
    strike::<7>,
    strike::<11>,
    strike::<13>,
    strike::<17>,
    strike::<19>,
    strike::<23>,
    strike::<29>,
];

/// Makes every turn that starts before `len`. In a turn, a prime p strikes eight of the next p
/// bytes, at bits that depend only on `REST`, which is p modulo 30.
fn strike<const REST: usize>(bytes: &mut [u8], len: usize, sievers: &mut [(usize, usize)]) {
    for (p, next) in sievers {
        let (p, mut at) = (*p, *next);
        let offsets = SPOKES.map(|spoke| p / 30 * spoke + REST * spoke / 30);
        while at < len {
            let turn = &mut bytes[at..at + p];
            for (offset, spoke) in offsets.into_iter().zip(SPOKES) {
                // Spoke number i is the one whose 8/30 round down to i.
                turn[offset] &= !(1 << (REST * spoke % 30 * 8 / 30));
            }
            at += p;
        }
        *next = at - len;
    }
}
