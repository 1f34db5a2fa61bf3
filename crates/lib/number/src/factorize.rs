//! Prime factors by elliptic curves and Pollard's rho, and what follows from them.
//!
//! ```
//! use algo_number::{divisors, factorize, totient};
//!
//! assert_eq!(factorize(12), [2, 2, 3]);
//! assert_eq!(divisors(12), [1, 2, 3, 4, 6, 12]);
//! assert_eq!(totient(12), 4);
//! ```

use crate::{elliptic::divisor_by_curve, floor_root, gcd, is_prime, montgomery::Montgomery};
use algo_algebra::Integer;

/// Returns the prime factors of `n`, ascending and with repeats, in expected O(n^(1/4)).
///
/// # Panics
/// If `n` is not from 1 to `u64::MAX`.
#[doc(alias = "Pollard rho")]
#[doc(alias = "ECM")]
#[doc(alias = "소인수분해")]
#[doc(alias = "폴라드 로")]
#[track_caller]
pub fn factorize<T: Integer>(n: T) -> Vec<T> {
    assert!(n > T::zero(), "only a positive number has a factorization");
    prime_factors(T::widen(n)).into_iter().map(T::narrow).collect()
}

fn prime_factors(mut n: u64) -> Vec<u64> {
    let mut factors = vec![2; n.trailing_zeros() as usize];
    n >>= factors.len();
    for small in (3..64).step_by(2) {
        while n % small == 0 {
            factors.push(small);
            n /= small;
        }
        if n == 1 {
            return factors;
        }
    }
    let mut pending = vec![n];
    while let Some(n) = pending.pop() {
        if is_prime(n) {
            factors.push(n);
        } else if n > 1 {
            let factor = proper_factor(n);
            pending.extend([factor, n / factor]);
        }
    }
    factors.sort_unstable();
    factors
}

/// Some factor of an odd composite, other than 1 and itself.
fn proper_factor(n: u64) -> u64 {
    let root = floor_root(n, 2);
    if root * root == n {
        return root;
    }
    // Curves are the quicker way to large factors, but small ones they find all at once.
    let curves = if n < 1 << 44 { 0 } else { 200 };
    let mut divisors = (0..curves).map(|seed| divisor_by_curve(n, seed));
    if let Some(factor) = divisors.find(|&divisor| divisor > 1).filter(|&divisor| divisor < n) {
        return factor;
    }
    let mut attempt = 0;
    loop {
        // A failure is likely to mean small factors that were met in one batch, so take less.
        let factor = rho(n, 2 * attempt + 1, (256 >> attempt.min(8)).max(1));
        if factor != n {
            return factor;
        }
        attempt += 1;
    }
}

/// Walks x -> x² - c until it repeats modulo a factor of `n`, which Brent's method sees as a gcd
/// with the distance from a point that is moved up at each doubling of the steps. Returns that
/// factor, which may be `n`.
fn rho(n: u64, c: u64, batch: u64) -> u64 {
    let ring = Montgomery::new(n);
    // A step waits for the one before, so the processor has room for a second walk beside it.
    let step = |[x, y]: [u64; 2]| {
        [ring.subtract(ring.multiply(x, x), c), ring.subtract(ring.multiply(y, y), c + 1)]
    };
    let (mut walks, mut products, mut steps) = ([2, 3], [1, 1], 1);
    loop {
        let anchors = walks;
        // Shorter cycles were tried in the rounds before.
        for _ in 0..steps / 2 {
            walks = step(walks);
        }
        for _ in 0..(steps / batch).max(1) {
            for _ in 0..batch.min(steps) {
                walks = step(walks);
                for i in 0..2 {
                    products[i] = ring.multiply(products[i], ring.subtract(walks[i], anchors[i]));
                }
            }
            let factor = gcd(ring.multiply(products[0], products[1]), n);
            if factor > 1 {
                return factor;
            }
        }
        steps *= 2;
    }
}

/// Returns the d divisors of `n`, ascending, in O(d log d) after [`factorize`].
///
/// # Panics
/// If `n` is not from 1 to `u64::MAX`.
#[doc(alias = "약수")]
#[track_caller]
pub fn divisors<T: Integer>(n: T) -> Vec<T> {
    let (mut divisors, mut previous, mut without) = (vec![T::one()], T::zero(), 1);
    for prime in factorize(n) {
        // Each repeat of a prime multiplies only the divisors that its last one made.
        if prime != previous {
            (previous, without) = (prime, divisors.len());
        }
        for i in divisors.len() - without..divisors.len() {
            divisors.push(divisors[i] * prime);
        }
    }
    divisors.sort_unstable();
    divisors
}

/// Returns how many of 1 to `n` are coprime to `n`, by [`factorize`], in expected O(n^(1/4)).
///
/// # Panics
/// If `n` is not from 1 to `u64::MAX`.
#[doc(alias = "Euler phi")]
#[doc(alias = "오일러 피 함수")]
#[doc(alias = "euler_phi")]
#[doc(alias = "phi")]
#[track_caller]
pub fn totient<T: Integer>(n: T) -> T {
    let mut primes = factorize(n);
    primes.dedup();
    primes.iter().fold(n, |count, &prime| count / prime * (prime - T::one()))
}
