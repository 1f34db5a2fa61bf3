//! Sums of r^i · f(i) for a polynomial f, which is given by n samples f(0), f(1) and so on.
//!
//! Its degree must be below n, and the modulus a prime above n.
//!
//! ```
//! use algo_modint::Mod998244353 as Mint;
//! use algo_poly::{geometric_sum, geometric_sum_limit};
//!
//! let identity = [0, 1].map(Mint::new);
//! assert_eq!(geometric_sum(&identity, Mint::new(10), 4), Mint::new(3210));
//! assert_eq!(geometric_sum_limit(&identity, Mint::new(1) / 2), Mint::new(2));
//! ```

use crate::basics::{evaluate, powers, scaled};
use crate::shift::evaluate_samples;
use algo_modint::{Factorials, Modular, Modulus};
use algo_number::FactorSieve;

/// Returns the sum of `ratio`^i · f(i) over i below `count`, in O(n + log count). 0^0 is 1.
#[doc(alias = "sum of exponential times polynomial")]
#[doc(alias = "Faulhaber")]
#[doc(alias = "power sum")]
#[doc(alias = "거듭제곱의 합")]
pub fn geometric_sum<M: Modulus>(
    samples: &[Modular<M>],
    ratio: Modular<M>,
    count: u64,
) -> Modular<M> {
    let one = Modular::new(1);
    if count <= samples.len() as u64 || ratio == Modular::new(0) {
        return evaluate(&samples[..count.min(samples.len() as u64) as usize], ratio);
    }
    let sums = prefix_sums(samples, ratio);
    if ratio == one {
        return evaluate_samples(&sums, count.into());
    }
    // What the first i terms lack of the limit is r^i times a polynomial in i.
    let limit = limit(&sums, ratio);
    let lacks =
        sums[..samples.len()].iter().zip(powers(one / ratio)).map(|(&sum, by)| (limit - sum) * by);
    limit - ratio.pow(count) * evaluate_samples(&Vec::from_iter(lacks), count.into())
}

/// Returns the sum of `ratio`^i · f(i) over all i from 0, as if the ratio were below 1, in O(n).
///
/// # Panics
/// If the ratio is 1.
#[track_caller]
pub fn geometric_sum_limit<M: Modulus>(samples: &[Modular<M>], ratio: Modular<M>) -> Modular<M> {
    assert!(ratio != Modular::new(1), "the sum has no limit");
    limit(&prefix_sums(samples, ratio), ratio)
}

/// Returns i^`exponent` for each i below `count`, in O(count) while the exponent is about as large.
///
/// ```
/// use algo_modint::Mod998244353 as Mint;
///
/// let cubes: Vec<Mint> = algo_poly::power_table(3, 4);
/// assert_eq!(cubes, [0, 1, 8, 27].map(Mint::new));
/// ```
pub fn power_table<M: Modulus>(exponent: u64, count: usize) -> Vec<Modular<M>> {
    let sieve = FactorSieve::up_to(count);
    let mut table: Vec<Modular<M>> = Vec::with_capacity(count);
    for i in 0..count {
        let factor = sieve.least_factor(i).filter(|&factor| factor < i);
        table.push(
            factor.map_or_else(|| Modular::new(i).pow(exponent), |by| table[by] * table[i / by]),
        );
    }
    table
}

/// The sums of the first 0 to n terms.
fn prefix_sums<M: Modulus>(samples: &[Modular<M>], ratio: Modular<M>) -> Vec<Modular<M>> {
    let mut sums = scaled(samples, powers(ratio));
    sums.insert(0, Modular::new(0));
    for i in 1..sums.len() {
        sums[i] = sums[i - 1] + sums[i];
    }
    sums
}

/// The difference operator (shift - r)^n leaves nothing of the `sums` but their limit.
fn limit<M: Modulus>(sums: &[Modular<M>], ratio: Modular<M>) -> Modular<M> {
    let n = sums.len() - 1;
    let table = Factorials::<M>::up_to(n);
    let total =
        (0..=n).fold(Modular::new(0), |total, i| total * -ratio + sums[i] * table.binomial(n, i));
    total / (Modular::new(1) - ratio).pow(n as u64)
}
