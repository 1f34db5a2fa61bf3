//! The least prime factor of every number up to a limit, and what follows from it.
//!
//! ```
//! let sieve = algo_number::FactorSieve::up_to(12);
//! assert!(sieve.factors(12).eq([2, 2, 3]));
//! assert_eq!(sieve.mobius()[1..=6], [1, -1, -1, 0, -1, 1]);
//! assert_eq!(sieve.totients()[12], 4);
//! ```

/// A table of least prime factors, for factoring many small numbers, each in O(log n). Methods
/// panic on a number past the limit.
#[doc(alias = "linear sieve")]
#[doc(alias = "smallest prime factor")]
#[doc(alias = "SPF")]
#[doc(alias = "Möbius")]
#[doc(alias = "mobius")]
#[doc(alias = "Euler phi")]
#[doc(alias = "선형 체")]
#[doc(alias = "뫼비우스 함수")]
#[doc(alias = "오일러 피 함수")]
#[doc(alias = "Sieve")]
#[derive(Clone, Debug)]
pub struct FactorSieve {
    /// 0 for 0 and 1.
    least_factors: Vec<u32>,
}

impl FactorSieve {
    /// Sieves `0..=limit`, in O(limit).
    ///
    /// # Panics
    /// If `limit` is 2^32 or more.
    #[doc(alias = "new")]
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

    /// Returns the least prime factor of `n`, or `None` for 0 and 1, in O(1).
    #[track_caller]
    pub fn least_factor(&self, n: usize) -> Option<usize> {
        Some(self.least_factors[n] as usize).filter(|&factor| factor != 0)
    }

    /// Returns whether `n` is prime, in O(1).
    #[track_caller]
    pub fn is_prime(&self, n: usize) -> bool {
        self.least_factor(n) == Some(n)
    }

    /// Returns the prime factors of `n`, ascending and with repeats. 0 and 1 have none.
    #[track_caller]
    pub fn factors(&self, mut n: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::from_fn(move || {
            let factor = self.least_factor(n)?;
            n /= factor;
            Some(factor)
        })
    }

    /// Returns the Möbius function of each number, and 0 for 0, in O(limit).
    pub fn mobius(&self) -> Vec<i8> {
        self.tabulate(|rest: i8, _, repeated| if repeated { 0 } else { -rest })
    }

    /// Returns Euler's totient of each number, and 0 for 0, in O(limit).
    pub fn totients(&self) -> Vec<u32> {
        self.tabulate(|rest: u32, prime, repeated| rest * if repeated { prime } else { prime - 1 })
    }

    /// Makes f(n) from f(n / p), the least factor p, and whether p divides n / p too.
    fn tabulate<T: Copy + From<bool>>(&self, step: impl Fn(T, u32, bool) -> T) -> Vec<T> {
        let mut table: Vec<T> = (0..self.least_factors.len()).map(|n| T::from(n == 1)).collect();
        for (n, &prime) in self.least_factors.iter().enumerate().skip(2) {
            let rest = (n as u32 / prime) as usize;
            table[n] = step(table[rest], prime, self.least_factors[rest] == prime);
        }
        table
    }
}
