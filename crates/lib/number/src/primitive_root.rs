//! Generators of the residues modulo a prime.

use crate::{factorize, is_prime, jacobi_symbol, montgomery::Montgomery};

/// Returns the least g whose powers are all the nonzero residues modulo `prime`, in O(p^(1/4))
/// expected, which is the time to factorize p - 1.
///
/// # Panics
/// If `prime` is not a prime.
///
/// ```
/// assert_eq!(algo_number::primitive_root(998_244_353), 3);
/// ```
#[doc(alias = "generator")]
#[doc(alias = "원시근")]
#[track_caller]
pub fn primitive_root(prime: u64) -> u64 {
    assert!(is_prime(prime), "{prime} is not a prime");
    if prime == 2 {
        return 1;
    }
    let (ring, mut factors) = (Montgomery::new(prime), factorize(prime - 1));
    factors.dedup();
    let is_power = |g: u64, q: u64| ring.power(ring.encode(g), (prime - 1) / q) == ring.one;
    // Most candidates that fail are squares, which a symbol tells sooner than a power. It has the
    // period 4g in the prime.
    let generates = |&g: &u64| {
        jacobi_symbol(g, prime % (4 * g)) == -1 && !factors[1..].iter().any(|&q| is_power(g, q))
    };
    (2..prime).find(generates).expect("the modulus is not a prime")
}
