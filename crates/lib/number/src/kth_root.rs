//! Roots of any degree modulo a prime.

use crate::{discrete_log::BabySteps, factorize, floor_root, gcd, inv_mod, mul_mod, pow_mod};

/// Returns an x with x^`k` ≡ `value` modulo `prime`, or `None`, in O(p^(1/4) + log³ p). 0^0 is 1.
///
/// ```
/// assert_eq!(algo_number::kth_root_mod(6, 3, 7).map(|x| x * x * x % 7), Some(6));
/// assert_eq!(algo_number::kth_root_mod(2, 3, 7), None);
/// ```
#[doc(alias = "discrete root")]
#[doc(alias = "Adleman-Manders-Miller")]
#[doc(alias = "이산 거듭제곱근")]
pub fn kth_root_mod(value: u64, k: u64, prime: u64) -> Option<u64> {
    let (value, order) = (value % prime, prime - 1);
    if k == 0 || value == 0 {
        return (k > 0 || value == 1).then_some(value);
    }
    // The part of k that is coprime to the order is undone by a power.
    let shared = gcd(k, order);
    if pow_mod(value, order / shared, prime) != 1 {
        return None;
    }
    let mut root = pow_mod(value, inv_mod(k / shared, order / shared)?, prime);
    let mut factors = factorize(shared);
    while let Some(&q) = factors.last() {
        let copies = factors.iter().filter(|&&factor| factor == q).count();
        factors.truncate(factors.len() - copies);
        root = prime_power_root(root, q, q.pow(copies as u32), prime)?;
    }
    Some(root)
}

/// A root of `degree`, a power of the prime `q`, that is still a power of every other degree that
/// `value` is one of.
fn prime_power_root(value: u64, q: u64, degree: u64, prime: u64) -> Option<u64> {
    let (power, times) = (|x, k| pow_mod(x, k, prime), |x, y| mul_mod(x, y, prime));
    let mut cofactor = prime - 1;
    while cofactor % q == 0 {
        cofactor /= q;
    }
    // This guess is off by an element whose order is a power of q.
    let mut root = power(value, inv_mod(degree, cofactor)?);
    let mut error = times(power(root, degree), inv_mod(value, prime)?);
    if error == 1 {
        return Some(root);
    }
    let group = (prime - 1) / cofactor;
    let generator = (2..prime).map(|x| power(x, cofactor)).find(|&x| power(x, group / q) != 1)?;
    let logs = BabySteps::new(power(generator, group / q), floor_root(q, 2) + 1, prime);
    // Cancel the error's logarithm digit by digit in base q, as Pohlig and Hellman find it.
    let mut place = degree;
    while error != 1 {
        let digit = logs.log(power(error, group / q / place), q)?;
        let step = power(generator, (q - digit) % q * (place / degree));
        (root, error) = (times(root, step), times(error, power(step, degree)));
        place = place.saturating_mul(q);
    }
    Some(root)
}
