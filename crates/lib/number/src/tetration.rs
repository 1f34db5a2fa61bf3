//! Towers of powers.

use crate::{pow_mod, totient};

/// Returns a tower of `height` copies of `base`, as in a^(a^a), modulo `modulus`, in O(m^(1/4))
/// expected. The tower of no copies is 1, and so is 0^0.
///
/// # Panics
/// If `modulus` is 0.
///
/// ```
/// assert_eq!(algo_number::tetration(2, 4, 1000), 536);
/// ```
#[doc(alias = "power tower")]
#[doc(alias = "테트레이션")]
#[doc(alias = "지수 탑")]
#[track_caller]
pub fn tetration(base: u64, height: u64, modulus: u32) -> u32 {
    /// No prime divides a modulus as often as this.
    const SETTLED: u64 = 32;
    let m = u64::from(modulus);
    if modulus == 1 || height == 0 || base <= 1 {
        return (u64::from(base > 0 || height % 2 == 0) % m) as u32;
    }
    let exact = (1..height)
        .try_fold(1, |top: u64, _| base.checked_pow(top as u32).filter(|&power| power < SETTLED));
    // A large exponent counts only modulo the totient, as long as it stays large.
    let exponent = exact.unwrap_or_else(|| {
        let period = totient(m);
        u64::from(tetration(base, height - 1, period as u32)) + period * SETTLED
    });
    pow_mod(base, exponent, m) as u32
}
