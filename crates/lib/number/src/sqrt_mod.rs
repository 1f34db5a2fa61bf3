//! Square roots modulo a prime, by the method of Tonelli and Shanks.

use crate::{is_prime, montgomery::Montgomery};

/// Returns the least x with x² ≡ `value` modulo `prime`, or `None`, in O(log² prime).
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
    assert!(is_prime(prime), "{prime} is not a prime");
    if value % prime < 2 {
        return Some(value % prime);
    }
    let ring = Montgomery::new(prime);
    let is_square = |x| ring.power(x, prime / 2) == ring.one;
    let value = Some(ring.encode(value)).filter(|&x| is_square(x))?;
    let twos = (prime - 1).trailing_zeros();
    let odd = (prime - 1) >> twos;
    let non_square = (2..prime).map(|x| ring.encode(x)).find(|&x| !is_square(x))?;

    // root² = value · error throughout. Each round halves the order that the error can have.
    let (mut root, mut error) = (ring.power(value, odd / 2 + 1), ring.power(value, odd));
    let mut unit = ring.power(non_square, odd);
    for squarings in (0..twos - 1).rev() {
        let unit_squared = ring.multiply(unit, unit);
        if (0..squarings).fold(error, |x, _| ring.multiply(x, x)) != ring.one {
            (root, error) = (ring.multiply(root, unit), ring.multiply(error, unit_squared));
        }
        unit = unit_squared;
    }
    let root = ring.decode(root);
    Some(root.min(prime - root))
}
