//! Square roots modulo a prime, by Müller's form of Cipolla's method.

use crate::{inv_mod, is_prime, jacobi_symbol, montgomery::Montgomery};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Returns the least x with x² ≡ `value` modulo `prime`, or `None`, in expected O(log prime).
///
/// # Panics
/// If `prime` is not a prime.
///
/// ```
/// assert_eq!(algo_number::sqrt_mod(2, 7), Some(3));
/// assert_eq!(algo_number::sqrt_mod(3, 7), None);
/// ```
#[doc(alias = "Tonelli-Shanks")]
#[doc(alias = "Cipolla")]
#[doc(alias = "이산 제곱근")]
#[track_caller]
pub fn sqrt_mod(value: u64, prime: u64) -> Option<u64> {
    // The test is a third of the work, and most callers keep to one prime.
    static TESTED: AtomicU64 = AtomicU64::new(2);
    assert!(TESTED.load(Relaxed) == prime || is_prime(prime), "{prime} is not a prime");
    TESTED.store(prime, Relaxed);
    if value % prime < 2 {
        return Some(value % prime);
    }
    if jacobi_symbol(value, prime) == -1 {
        return None;
    }
    let ring = Montgomery::new(prime);
    let value = ring.encode(value);
    let least = |root: u64| root.min(prime - root);
    if prime % 4 == 3 {
        return Some(least(ring.decode(ring.power(value, prime / 4 + 1))));
    }
    // Let s² = value · t², and g + 1/g = s. For about every other t, s² - 4 is not a square, and g
    // lies outside the field. Then g^((p + 1) / 2) = ±1, and so g^((p - 1) / 2) and its reciprocal
    // add up to ±s. Montgomery's form multiplies by a square, which no symbol notices.
    let two = ring.encode(2);
    (1..prime).find_map(|t| {
        let first = ring.subtract(ring.multiply(value, ring.encode(t * t)), two);
        if jacobi_symbol(ring.subtract(first, two), prime) != -1 {
            return None;
        }
        Some(least(ring.multiply(ring.lucas(first, prime / 4)[0], inv_mod(t, prime)?)))
    })
}
