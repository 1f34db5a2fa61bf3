//! Discrete logarithms, by baby steps and giant steps.

use crate::{floor_sqrt, mul_mod, pow_mod};
use std::collections::HashMap;

/// Returns the least k with `base`^k ≡ `target` modulo `modulus`, or `None`, in O(√modulus) time
/// and memory. The base may share factors with the modulus, and 0^0 is 1.
///
/// # Panics
/// If `modulus` is 0.
///
/// ```
/// assert_eq!(algo_number::discrete_log(2, 6, 10), Some(4));
/// assert_eq!(algo_number::discrete_log(2, 5, 10), None);
/// ```
#[doc(alias = "BSGS")]
#[doc(alias = "baby-step giant-step")]
#[doc(alias = "이산 로그")]
#[track_caller]
pub fn discrete_log(base: u64, target: u64, modulus: u64) -> Option<u64> {
    let target = target % modulus;
    let times_base = |&x: &u64| Some(mul_mod(x, base, modulus));
    // The powers are in their cycle once shared factors are used up, which is within 64 steps.
    let mut first_powers = std::iter::successors(Some(1 % modulus), times_base).take(64);
    if let Some(k) = first_powers.position(|power| power == target) {
        return Some(k as u64);
    }
    // On the cycle, base^k = target just when base^(k + j) = target · base^j. The last j is kept.
    let stride = floor_sqrt(modulus).max(64);
    let babies: HashMap<u64, u64> =
        std::iter::successors(Some(target), times_base).zip(0..stride).collect();
    let giant = pow_mod(base, stride, modulus);
    let mut power = pow_mod(base, 63, modulus);
    for steps in 1..=modulus / stride + 1 {
        power = mul_mod(power, giant, modulus);
        if let Some(j) = babies.get(&power) {
            // A target that is off the cycle can lead into it, so the match has to be checked.
            return Some(63 + steps * stride - j).filter(|&k| pow_mod(base, k, modulus) == target);
        }
    }
    None
}
