//! Arithmetic under a 64-bit modulus, and the Chinese remainder theorem.
//!
//! ```
//! use algo_number::{crt, pow_mod};
//!
//! assert_eq!(pow_mod(2, 100, 1_000_000_000_000), 496_703_205_376);
//! assert_eq!(crt([(3, 4), (-1, 6)]), Some((11, 12)));
//! assert_eq!(crt([(3, 4), (0, 6)]), None);
//! ```

use crate::{extended_gcd, lcm};
use algo_algebra::Integer;
use std::borrow::Borrow;

/// Returns a · b modulo `modulus` without overflow, in O(1).
///
/// # Panics
/// If `modulus` is 0.
#[inline]
#[track_caller]
pub fn mul_mod(a: u64, b: u64, modulus: u64) -> u64 {
    match a.checked_mul(b) {
        Some(product) => product % modulus,
        None => (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64,
    }
}

/// Returns `base` to the power `exponent` modulo `modulus`, in O(log exponent). 0^0 is 1.
///
/// # Panics
/// If `modulus` is 0.
#[doc(alias = "modpow")]
#[doc(alias = "분할 정복을 이용한 거듭제곱")]
#[doc(alias = "mod_pow")]
#[track_caller]
pub fn pow_mod(mut base: u64, mut exponent: u64, modulus: u64) -> u64 {
    let mut power = 1 % modulus;
    while exponent > 0 {
        if exponent % 2 == 1 {
            power = mul_mod(power, base, modulus);
        }
        base = mul_mod(base, base, modulus);
        exponent /= 2;
    }
    power
}

/// Solves x ≡ r (mod m) for all pairs (r, m) at once; the moduli may share factors. Returns the
/// least x ≥ 0 and the period of the solutions, or `None` if there is none. O(log m) a pair.
///
/// # Panics
/// If a modulus is not positive, or their least common multiple does not fit in both `T` and `u64`.
#[doc(alias = "CRT")]
#[doc(alias = "중국인의 나머지 정리")]
#[track_caller]
pub fn crt<T: Integer>(
    congruences: impl IntoIterator<Item = impl Borrow<(T, T)>>,
) -> Option<(T, T)> {
    let (mut solution, mut period) = (0, 1);
    for congruence in congruences {
        let (remainder, modulus) = *congruence.borrow();
        let sign = if remainder < T::zero() { -1 } else { 1 };
        let (remainder, modulus) = (T::magnitude_of(remainder % modulus), T::widen(modulus));
        let residue = |value: i128| value.rem_euclid(modulus.into()) as u64;
        let gap = residue(sign * remainder as i128 - i128::from(solution));
        let (shared, inverse, _) = extended_gcd(period, modulus);
        if gap % shared != 0 {
            return None;
        }
        let periods = mul_mod(gap / shared, residue(inverse.into()), modulus / shared);
        (period, solution) = (lcm(period, modulus), solution + periods * period);
    }
    Some((T::narrow(solution), T::narrow(period)))
}
