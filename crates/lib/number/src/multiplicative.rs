//! Sums of a function over the primes, and of a multiplicative function over all numbers.
//!
//! ```
//! use algo_number::QuotientSums;
//!
//! let counts = QuotientSums::from_fn(100, |v| v as i64).over_primes();
//! assert_eq!(counts.at(100), 25);
//! // The number of divisors is 2 at a prime, and e + 1 at its e-th power.
//! let at_primes = QuotientSums::from_fn(100, |v| 2 * counts.at(v));
//! assert_eq!(at_primes.multiplicative_sum(|_, e| i64::from(e) + 1), 482);
//! ```

use crate::quotients::{QuotientSums, divide};
use crate::{floor_root, primes};
use algo_algebra::Ring;

impl<T: Ring> QuotientSums<T> {
    /// Returns the sums of the function over the primes only, in O(n^(3/4) / log n). It must be
    /// completely multiplicative, as 1 and the powers of k are.
    #[doc(alias = "Lucy DP")]
    #[doc(alias = "prime sum")]
    #[doc(alias = "소수의 합")]
    pub fn over_primes(self) -> Self {
        let root = self.small.len() - 1;
        self.sieved(root)
    }

    /// The sums without 1, and without the proper multiples of the primes up to `limit` ≤ √n.
    pub(crate) fn sieved(mut self, limit: usize) -> Self {
        let (n, root) = (self.n, self.small.len() - 1);
        self.small[1..].iter_mut().chain(&mut self.large[1..]).for_each(|sum| *sum -= T::one());
        // Each prime strikes out its products with what is left, but for the smaller primes.
        for p in primes(limit as u64).map(|p| p as usize) {
            let (small, large) = (&mut self.small[..], &mut self.large[..]);
            let (below, rest) = (small[p - 1], n / p as u64);
            let (weight, last) = (small[p] - below, divide(rest, p).min(large.len() - 1));
            let within = last.min((large.len() - 1) / p);
            for i in 1..=within {
                let struck = weight * (large[i * p] - below);
                large[i] -= struck;
            }
            let mut done = last.min(4 * floor_root(rest, 2) as usize).max(within);
            for (sum, i) in large[within + 1..=done].iter_mut().zip(within + 1..) {
                *sum -= weight * (small[divide(rest, i)] - below);
            }
            // From there on, long runs of i have the same quotient.
            while done < last {
                let v = divide(rest, done + 1);
                let (struck, end) = (weight * (small[v] - below), divide(rest, v).min(last));
                large[done + 1..=end].iter_mut().for_each(|sum| *sum -= struck);
                done = end;
            }
            for v in (p..=root / p).rev() {
                let struck = weight * (small[v] - below);
                small[v * p..].iter_mut().take(p).for_each(|sum| *sum -= struck);
            }
        }
        self
    }

    /// Returns f(1) + ... + f(n) for a multiplicative f whose sums over the primes these are, and
    /// with f(p^e) = `at_power(p, e)`. It takes about O(n^(3/4) / log n) for n up to 10^13.
    #[doc(alias = "min_25 sieve")]
    #[doc(alias = "sum of multiplicative function")]
    #[doc(alias = "곱셈적 함수의 합")]
    pub fn multiplicative_sum(&self, at_power: impl Fn(u64, u32) -> T) -> T {
        let root = self.small.len() as u64 - 1;
        let primes: Vec<_> = primes(root)
            .map(|p| (p as usize, at_power(p, 1), at_power(p, 2), self.small[p as usize]))
            .collect();
        T::one() + self.over(1) + self.composites(1, &primes, &at_power)
    }

    /// The sum over the composite numbers up to n / `taken` whose least factor is among `primes`.
    /// Each prime comes with f(p), f(p²) and the sum up to it.
    fn composites(
        &self,
        taken: usize,
        primes: &[(usize, T, T, T)],
        at_power: &impl Fn(u64, u32) -> T,
    ) -> T {
        let (limit, mut sum) = (divide(self.n, taken), T::zero());
        for (index, &(p, at_p, at_square, up_to_p)) in primes.iter().enumerate() {
            if p * p > limit {
                break;
            } else if (p * p).saturating_mul(p) > limit {
                // Most numbers end here: there is room for one more prime only.
                sum += at_p * (self.over(taken * p) - up_to_p) + at_square;
                continue;
            }
            let (mut power, mut exponent) = (p, 1);
            while power <= limit / p {
                let larger = self.over(taken * power) - up_to_p
                    + self.composites(taken * power, &primes[index + 1..], at_power);
                sum += at_power(p as u64, exponent) * larger + at_power(p as u64, exponent + 1);
                (power, exponent) = (power * p, exponent + 1);
            }
        }
        sum
    }
}
