//! Binomials of huge arguments under any small modulus, by Granville's extension of Lucas's theorem.

use algo_number::{factorize, inv_mod};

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
    prime: Divisor,
    power: Divisor,
    /// 1 modulo this power, and 0 modulo the others.
    unit: u64,
    /// The product of the numbers up to n that the prime does not divide.
    products: Vec<u32>,
}

/// A number that is divided by often, with a shift or a multiplication.
#[derive(Clone, Copy, Debug)]
struct Divisor {
    value: u64,
    reciprocal: u64,
}

impl Divisor {
    fn new(value: u64) -> Self {
        Self { value, reciprocal: u64::MAX / value }
    }

    /// Returns the quotient and the remainder.
    #[inline]
    fn divide(self, x: u64) -> (u64, u64) {
        if self.value.is_power_of_two() {
            return (x >> self.value.trailing_zeros(), x & (self.value - 1));
        }
        // This is right, or too small by one.
        let quotient = ((u128::from(x) * u128::from(self.reciprocal)) >> 64) as u64;
        let rest = x - quotient * self.value;
        (quotient + u64::from(rest >= self.value), rest.min(rest.wrapping_sub(self.value)))
    }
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
        let mut products = vec![1; power as usize];
        for n in 1..power {
            let factor = if n % prime == 0 { 1 } else { n };
            products[n as usize] = (u64::from(products[n as usize - 1]) * factor % power) as u32;
        }
        let unit = modulus / power * inv_mod(modulus / power, power).unwrap_or(0);
        Self { prime: Divisor::new(prime), power: Divisor::new(power), unit, products }
    }

    /// n! is a power of the prime, times the units up to n, times (n / prime)!.
    fn binomial(&self, n: u64, k: u64) -> u64 {
        let Self { prime, power, ref products, .. } = *self;
        // Kummer: the prime divides it once for each carry in k + (n - k). Often that settles it.
        let (mut rests, mut carry, mut carries) = ([k, n - k], 0, 1);
        while rests != [0, 0] {
            let [(a, first), (b, second)] = rests.map(|x| prime.divide(x));
            (rests, carry) = ([a, b], u64::from(first + second + carry >= prime.value));
            carries *= 1 + carry * (prime.value - 1);
            if carries == power.value {
                return 0;
            }
        }
        let times = |a: u64, b: u64| power.divide(a * b).1;
        let units = |mut x: u64| {
            // The product of all the units is 1 or -1, so only the parity of the rounds matters.
            let (mut product, mut rounds) = (1, 0);
            while x > 0 {
                let (whole, rest) = power.divide(x);
                product = times(product, products[rest as usize].into());
                (x, rounds) = (prime.divide(x).0, rounds ^ whole);
            }
            times(product, products[(rounds % 2) as usize * (products.len() - 1)].into())
        };
        let inverse = inv_mod(times(units(k), units(n - k)), power.value);
        times(times(carries, units(n)), inverse.expect("it is a product of units"))
    }
}
