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

use crate::basics::{evaluate, powers};
use crate::shift::evaluate_stream;
use algo_algebra::Ring;
use algo_modint::{Modular, Modulus};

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
        return evaluate_stream(sums, samples.len() + 1, count.into());
    }
    // What the first i terms lack of the limit is r^i times a polynomial in i.
    let limit = geometric_sum_limit(samples, ratio);
    let lacks = sums.zip(powers(one / ratio)).map(|(sum, by)| (limit - sum) * by);
    limit - ratio.pow(count) * evaluate_stream(lacks, samples.len(), count.into())
}

/// Returns the sum of `ratio`^i · f(i) over all i from 0, as if the ratio were below 1, in O(n).
///
/// # Panics
/// If the ratio is 1.
#[track_caller]
pub fn geometric_sum_limit<M: Modulus>(samples: &[Modular<M>], ratio: Modular<M>) -> Modular<M> {
    assert!(ratio != Modular::new(1), "the sum has no limit");
    // The difference operator (shift - r)^n leaves nothing of the sums but their limit. Its term i
    // has C(n, i) · (-r)^(n - i), which times n! is a falling power and a factor for each later i.
    let (n, zero) = (samples.len(), Modular::<M>::new(0));
    let (mut total, mut falling, mut factor) = (zero, zero + 1, zero);
    for (i, sum) in prefix_sums(samples, ratio).enumerate() {
        total = zero.plus_products((total, factor), (sum, falling));
        falling *= Modular::from_count((n - i).max(1));
        factor -= ratio;
    }
    total / (falling * (Modular::new(1) - ratio).pow(n as u64))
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
    // A linear sieve: each composite is reached once, as its least factor times the rest.
    let (mut table, mut primes) = (vec![Modular::new(0); count], Vec::new());
    for i in 0..count {
        if table[i].val() == 0 {
            table[i] = Modular::new(i).pow(exponent);
            primes.extend((i > 1).then_some((i, table[i])));
        }
        for &(prime, power) in primes.iter().take_while(|it| it.0 * i < count) {
            table[prime * i] = power * table[i];
            if i % prime == 0 {
                break;
            }
        }
    }
    table
}

/// The sums of the first 0 to n terms.
fn prefix_sums<M: Modulus>(
    samples: &[Modular<M>],
    ratio: Modular<M>,
) -> impl Iterator<Item = Modular<M>> + '_ {
    let (mut sum, mut power) = (Modular::new(0), Modular::new(1));
    (0..=samples.len()).map(move |i| {
        let before = sum;
        sum += power * samples.get(i).copied().unwrap_or_default();
        power *= ratio;
        before
    })
}
