//! Binomials of huge arguments under any small modulus, by Granville's extension of Lucas's theorem.

use algo_number::{factorize, inverse_mod, pow_mod};

/// Binomials modulo any m, prime or not: O(m) to make, O(log m log n) each.
///
/// ```
/// assert_eq!(algo_combinatorics::BinomialsModulo::new(1000).get(100, 50), 256);
/// ```
#[doc(alias = "binomial with a composite modulus")]
#[doc(alias = "extended Lucas")]
#[doc(alias = "Granville")]
#[doc(alias = "이항 계수")]
#[derive(Clone, Debug)]
pub struct BinomialsModulo {
    modulus: u64,
    parts: Vec<PrimePower>,
}

#[derive(Clone, Debug)]
struct PrimePower {
    prime: u64,
    power: u64,
    /// 1 modulo this power, and 0 modulo the others.
    unit: u64,
    /// The product of the numbers up to n that the prime does not divide, and its inverse.
    products: Vec<[u32; 2]>,
}

impl BinomialsModulo {
    /// Makes the tables.
    ///
    /// # Panics
    /// If `modulus` is 0.
    #[track_caller]
    pub fn new(modulus: u32) -> Self {
        let (modulus, mut primes) = (u64::from(modulus), factorize(modulus.into()));
        primes.dedup();
        Self {
            modulus,
            parts: primes.into_iter().map(|prime| PrimePower::new(prime, modulus)).collect(),
        }
    }

    /// Returns the number of ways to choose `k` of `n` things, which is 0 if k is more than n.
    pub fn get(&self, n: u64, k: u64) -> u32 {
        let parts = self.parts.iter().filter(|_| k <= n);
        parts.fold(0, |sum, part| (sum + part.binomial(n, k) * part.unit) % self.modulus) as u32
    }
}

impl PrimePower {
    fn new(prime: u64, modulus: u64) -> Self {
        let mut power = prime;
        while (modulus / power) % prime == 0 {
            power *= prime;
        }
        let times = |x: u32, n: usize| {
            if n as u64 % prime == 0 { x } else { (u64::from(x) * n as u64 % power) as u32 }
        };
        let (last, mut products) = (power as usize - 1, vec![[1; 2]; power as usize]);
        (1..=last).for_each(|n| products[n][0] = times(products[n - 1][0], n));
        // The product of all the units is 1 or -1, and so its own inverse.
        products[last][1] = products[last][0];
        (1..=last).rev().for_each(|n| products[n - 1][1] = times(products[n][1], n));
        let unit = modulus / power * inverse_mod(modulus / power, power).unwrap_or(0);
        Self { prime, power, unit, products }
    }

    /// n! is a power of the prime, times the units up to n, times (n / prime)!.
    fn binomial(&self, n: u64, k: u64) -> u64 {
        let Self { prime, power, ref products, .. } = *self;
        let (mut all, mut ways, mut carries, mut rounds) = ([n, k, n - k], 1, 1, 0);
        while all[0] > 0 {
            for (x, side) in all.into_iter().zip([0, 1, 1]) {
                ways = ways * u64::from(products[(x % power) as usize][side]) % power;
                rounds ^= x / power;
            }
            all = all.map(|x| x / prime);
            if all[0] != all[1] + all[2] {
                carries *= prime;
                if carries == power {
                    return 0;
                }
            }
        }
        ways * carries % power * pow_mod(products[power as usize - 1][0].into(), rounds % 2, power)
            % power
    }
}
