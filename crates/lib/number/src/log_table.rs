//! Many discrete logarithms to one base, by index calculus.

use crate::{FactorSieve, discrete_log::BabySteps, floor_root, primes};

/// The primes up to this get their logarithms by a search, and the larger ones from those.
const SMOOTH: u64 = 100;

/// The table goes at least this far, which shortens the queries.
const TABLE: u64 = 1 << 20;

/// Logarithms modulo a prime p to a primitive root: O(√p log p) expected to make, O(log p) each.
///
/// ```
/// let logs = algo_number::LogTable::new(998_244_353, 3);
/// assert_eq!(logs.log(243), 5);
/// ```
#[doc(alias = "index calculus")]
#[doc(alias = "fixed-base discrete log")]
#[doc(alias = "지표")]
#[derive(Clone, Debug)]
pub struct LogTable {
    prime: u32,
    /// Of the numbers up to √p at least.
    logs: Vec<u32>,
}

impl LogTable {
    /// Prepares for logarithms to the base `root`.
    ///
    /// # Panics
    /// It may, unless `root` is a primitive root modulo `prime`.
    #[track_caller]
    pub fn new(prime: u32, root: u32) -> Self {
        let (p, order) = (u64::from(prime), u64::from(prime) - 1);
        let (sqrt, small) = (floor_root(p, 2) as usize, Vec::from_iter(primes(SMOOTH)));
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

    /// Returns the least k with root^k ≡ `value`.
    ///
    /// # Panics
    /// Unless `value` is from 1 to p - 1.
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
