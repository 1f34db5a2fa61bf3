//! Sums over primes and of multiplicative functions, by the logarithm of the Euler product.
//!
//! The logarithm of a multiplicative function's Dirichlet series has terms at prime powers only.
//! The small primes are taken one by one. What is left has no term up to n^(1/5) but at 1, so its
//! logarithm and exponential end at the fourth power.

use crate::dirichlet::accumulate;
use crate::quotients::QuotientSums;
use crate::sparse_series::Terms;
use crate::{floor_root, primes};
use algo_algebra::Field;

impl<T: Field> QuotientSums<T> {
    /// Returns what [`over_primes`](Self::over_primes) does, in O(n^(7/10) / log n). It divides by 2
    /// and 3, so it is for residues of a larger prime.
    ///
    /// ```
    /// use algo_modint::Mod998244353 as Mint;
    ///
    /// let counts = algo_number::QuotientSums::from_fn(1000, Mint::new).over_primes_by_log();
    /// assert_eq!(counts.at(1000), Mint::new(168));
    /// ```
    #[doc(alias = "prime sum")]
    #[doc(alias = "Dirichlet logarithm")]
    #[doc(alias = "소수의 합")]
    pub fn over_primes_by_log(self) -> Self {
        let (limit, reciprocals) = (self.small_prime_limit(), reciprocals::<T>());
        let mut corrections = Terms::like(&self);
        for p in self.primes_to_root() {
            let at_p = self.small[p] - self.small[p - 1];
            if p <= limit {
                corrections.add(p, at_p);
                continue;
            }
            // The logarithm has f(p)^k / k at p^k.
            let mut at_power = at_p;
            for (power, k) in self.powers(p).zip(1..).skip(1) {
                at_power *= at_p;
                corrections.add(power, T::zero() - at_power * reciprocals[k]);
            }
        }
        let signed = |k| if k % 2 == 1 { reciprocals[k] } else { T::zero() - reciprocals[k] };
        let logarithm: Vec<_> = (1..=DEGREE).map(signed).collect();
        let mut sums = self.sieved(limit).above(limit).series(&logarithm);
        sums.add_multiple(&corrections.into_sums(), T::one());
        sums
    }

    /// Returns what [`multiplicative_sum`](Self::multiplicative_sum) does, in O(n^(7/10) / log n). It
    /// divides by 2 and 3, so it is for residues of a larger prime.
    ///
    /// ```
    /// use algo_modint::Mod998244353 as Mint;
    ///
    /// // The number of divisors is 2 at a prime, and e + 1 at its e-th power.
    /// let counts = algo_number::QuotientSums::from_fn(100, Mint::new).over_primes_by_log();
    /// let at_primes = algo_number::QuotientSums::from_fn(100, |v| 2 * counts.at(v));
    /// assert_eq!(at_primes.multiplicative_sum_by_exp(|_, e| Mint::new(e + 1)), Mint::new(482));
    /// ```
    #[doc(alias = "sum of multiplicative function")]
    #[doc(alias = "Dirichlet exponential")]
    #[doc(alias = "곱셈적 함수의 합")]
    pub fn multiplicative_sum_by_exp(&self, at_power: impl Fn(u64, u32) -> T) -> T {
        let (limit, reciprocals) = (self.small_prime_limit(), reciprocals::<T>());
        let mut higher = Terms::like(self);
        for p in self.primes_to_root().filter(|&p| p > limit) {
            // The logarithm l of a series f has k·l[k] = k·f[k] - the sum of j·l[j]·f[k - j].
            let (mut f, mut scaled) = ([T::zero(); DEGREE + 1], [T::zero(); DEGREE + 1]);
            for (power, k) in self.powers(p).zip(1..) {
                f[k] = at_power(p as u64, k as u32);
                scaled[k] =
                    (1..k).fold(T::from_count(k) * f[k], |sum, j| sum - scaled[j] * f[k - j]);
                if k > 1 {
                    higher.add(power, scaled[k] * reciprocals[k]);
                }
            }
        }
        let mut log = self.clone().above(limit);
        log.add_multiple(&higher.into_sums(), T::one());
        let over_factorial = |k| (1..=k).fold(T::one(), |product, j| product * reciprocals[j]);
        let mut rough = log.series(&Vec::from_iter((1..=DEGREE).map(over_factorial)));
        rough.small[1..].iter_mut().chain(&mut rough.large[1..]).for_each(|sum| *sum += T::one());
        rough.total_with_primes_up_to(limit, at_power)
    }

    /// The sum up to n, once the factors of the primes up to `limit` are multiplied in.
    fn total_with_primes_up_to(mut self, limit: usize, at_power: impl Fn(u64, u32) -> T) -> T {
        // The greatest prime goes first. After p, the total draws on the sum at n / i only if all
        // of i's factors are below p. Those i are a prefix of `smooth`.
        let (mut smooth, mut stages) = (Vec::from_iter((1..self.large.len()).take(1)), Vec::new());
        for p in primes(limit as u64).map(|p| p as usize) {
            stages.push((p, smooth.len()));
            let mut next = 0;
            while let Some(&i) = smooth.get(next) {
                smooth.extend(Some(i * p).filter(|&multiple| multiple < self.large.len()));
                next += 1;
            }
        }
        let mut terms = self.terms();
        for (p, count) in stages.into_iter().rev() {
            let values = (1..).map(|exponent| at_power(p as u64, exponent));
            let factor: Vec<_> = self.powers(p).zip(values).collect();
            for &i in &smooth[..count] {
                let most = self.n as usize / i;
                let fitting = factor.iter().take_while(|&&(power, _)| power <= most);
                let gain =
                    fitting.fold(T::zero(), |sum, &(power, f)| sum + f * self.over(i * power));
                self.large[i] += gain;
            }
            let root = terms.len() - 1;
            for v in (1..=root / p).rev() {
                let term = terms[v];
                for &(power, f) in factor.iter().take_while(|&&(power, _)| power <= root / v) {
                    terms[v * power] += f * term;
                }
            }
            self.small.copy_from_slice(&terms);
            accumulate(&mut self.small);
        }
        self.over(1)
    }

    /// Up to here, primes are taken one by one.
    fn small_prime_limit(&self) -> usize {
        floor_root(self.n, DEGREE as u32 + 1) as usize
    }

    fn primes_to_root(&self) -> impl Iterator<Item = usize> {
        primes(self.small.len() as u64 - 1).map(|p| p as usize)
    }

    /// p, p², ... up to n.
    fn powers(&self, p: usize) -> impl Iterator<Item = usize> {
        let most = self.n as usize / p;
        std::iter::successors(Some(p), move |&power| (power <= most).then(|| power * p))
    }

    /// The sums without the terms up to `limit` ≤ √n.
    fn above(mut self, limit: usize) -> Self {
        let below = self.small[limit];
        self.small[..limit].fill(T::zero());
        self.small[limit..].iter_mut().chain(&mut self.large[1..]).for_each(|sum| *sum -= below);
        self
    }
}

/// A number up to n has at most this many prime factors that are not small.
const DEGREE: usize = 4;

/// 1 / k, for k from 1.
fn reciprocals<T: Field>() -> [T; DEGREE + 1] {
    std::array::from_fn(|k| T::one() / T::from_count(k.max(1)))
}
