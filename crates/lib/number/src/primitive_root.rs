//! Generators of the residues modulo a prime.

use crate::{factorize, is_prime, pow_mod};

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
    let mut factors = factorize(prime - 1);
    factors.dedup();
    let generates = |&g: &u64| factors.iter().all(|q| pow_mod(g, (prime - 1) / q, prime) != 1);
    (1..prime).find(generates).expect("the modulus is not a prime")
}
