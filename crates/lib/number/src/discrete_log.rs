//! Discrete logarithms, by baby steps and giant steps.

use crate::{floor_root, gcd, inv_mod, mul_mod};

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
pub fn discrete_log(base: u64, target: u64, mut modulus: u64) -> Option<u64> {
    // Divide the equation factor · base^k ≡ target by what the base shares with the modulus.
    let (mut target, mut factor, mut steps) = (target % modulus, 1 % modulus, 0);
    while factor != target {
        let shared = gcd(base, modulus);
        if shared == 1 {
            let target = mul_mod(target, inv_mod(factor, modulus)?, modulus);
            let babies = BabySteps::new(base, floor_root(modulus / 2, 2) + 1, modulus);
            return Some(steps + babies.log(target, modulus)?);
        } else if target % shared != 0 {
            return None;
        }
        (target, modulus, steps) = (target / shared, modulus / shared, steps + 1);
        factor = mul_mod(factor, base / shared, modulus);
    }
    Some(steps)
}

/// The first powers of a base that is coprime to the modulus, in a hash table.
pub(crate) struct BabySteps {
    /// Each power with its exponent. A power is never 0, which marks a free slot.
    slots: Vec<(u64, u64)>,
    count: u64,
    /// Divides by the base to the power `count`.
    giant: Multiplier,
}

impl BabySteps {
    pub fn new(base: u64, count: u64, modulus: u64) -> Self {
        let slots = vec![(0, 0); (3 * count as usize).next_power_of_two()];
        let mut table = Self { slots, count, giant: Multiplier::new(base, modulus) };
        let mut power = 1;
        for exponent in 0..count {
            let slot = table.slot(power);
            if table.slots[slot].0 == 0 {
                table.slots[slot] = (power, exponent);
            }
            power = table.giant.times(power);
        }
        table.giant = Multiplier::new(inv_mod(power, modulus).unwrap_or(0), modulus);
        table
    }

    /// The least exponent that gives `target`, where the base's order is at most `order`.
    pub fn log(&self, mut target: u64, order: u64) -> Option<u64> {
        for giants in 0..=order / self.count {
            if let (1.., exponent) = self.slots[self.slot(target)] {
                return Some(giants * self.count + exponent);
            }
            target = self.giant.times(target);
        }
        None
    }

    /// Where `power` is, or would go.
    fn slot(&self, power: u64) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = (power.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize & mask;
        while self.slots[slot].0 != 0 && self.slots[slot].0 != power {
            slot = (slot + 1) & mask;
        }
        slot
    }
}

/// Shoup's way to multiply by one factor often, with no division.
struct Multiplier {
    factor: u64,
    /// The factor over the modulus, times 2^64.
    ratio: u64,
    modulus: u64,
}

impl Multiplier {
    fn new(factor: u64, modulus: u64) -> Self {
        let factor = factor % modulus;
        Self { factor, ratio: ((u128::from(factor) << 64) / u128::from(modulus)) as u64, modulus }
    }

    fn times(&self, x: u64) -> u64 {
        let [x, factor, ratio, modulus] =
            [x, self.factor, self.ratio, self.modulus].map(u128::from);
        let rest = x * factor - ((x * ratio) >> 64) * modulus;
        rest.min(rest.wrapping_sub(modulus)) as u64
    }
}
