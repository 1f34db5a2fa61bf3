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
    let twos = (prime - 1).trailing_zeros();
    let (odd, value) = ((prime - 1) >> twos, ring.encode(value));
    // An element's order is a power of two once it is raised to `odd`. This gives the exponent.
    let order = |x: u64| {
        let squares = std::iter::successors(Some(x), |&x| Some(ring.multiply(x, x)));
        squares.take_while(|&square| square != ring.one).count() as u32
    };
    // root² = value · error throughout, and each round lowers the order of the error.
    let half = ring.power(value, odd / 2);
    let mut root = ring.multiply(half, value);
    let mut error = ring.multiply(root, half);
    let mut error_order = order(error);
    if error_order == twos {
        return None;
    } else if error_order > 0 {
        let mut units = (2..prime).map(|x| ring.power(ring.encode(x), odd));
        let mut unit = units.find(|&unit| order(unit) == twos)?;
        for squared_order in (1..twos).rev() {
            let squared = ring.multiply(unit, unit);
            if error_order == squared_order {
                (root, error) = (ring.multiply(root, unit), ring.multiply(error, squared));
                error_order = order(error);
            }
            unit = squared;
        }
    }
    let root = ring.decode(root);
    Some(root.min(prime - root))
}
