//! Convolution modulo 2^64, from its residues modulo five or six primes.

use crate::convolution;
use crate::exact::{SHORT, schoolbook};
use algo_modint::ModInt;
use std::num::Wrapping;

/// Each is 1 modulo 2^23. The product of the first five is over 2^148.
const PRIMES: [u32; 6] =
    [998_244_353, 897_581_057, 880_803_841, 754_974_721, 645_922_817, 595_591_169];

/// Returns c with `c[k]` = the sum of `a[i] * b[k - i]` modulo 2^64, in O(n log n). It is empty if
/// either is.
///
/// # Panics
/// If the result is longer than 2^26.
///
/// ```
/// assert_eq!(algo_convolution::convolution_wrapping(&[u64::MAX, 2], &[u64::MAX]), [1, u64::MAX - 1]);
/// ```
#[doc(alias = "convolution mod 2^64")]
#[track_caller]
pub fn convolution_wrapping(a: &[u64], b: &[u64]) -> Vec<u64> {
    let terms = a.len().min(b.len());
    if terms <= 4 * SHORT {
        return schoolbook(a, b, |x, y| Wrapping(x) * Wrapping(y))
            .iter()
            .map(|sum| sum.0)
            .collect();
    }
    let mut digits = Vec::new();
    add_digits::<{ PRIMES[0] }>(a, b, &mut digits);
    add_digits::<{ PRIMES[1] }>(a, b, &mut digits);
    add_digits::<{ PRIMES[2] }>(a, b, &mut digits);
    add_digits::<{ PRIMES[3] }>(a, b, &mut digits);
    add_digits::<{ PRIMES[4] }>(a, b, &mut digits);
    if terms > 1 << 20 {
        add_digits::<{ PRIMES[5] }>(a, b, &mut digits);
    }
    let mut sums = vec![0u64; digits[0].len()];
    for (digits, prime) in digits.iter().zip(PRIMES).rev() {
        for (sum, &digit) in sums.iter_mut().zip(digits) {
            *sum = sum.wrapping_mul(prime.into()).wrapping_add(digit.into());
        }
    }
    sums
}

/// Garner's method: adds the next digit of each exact sum, where the primes are the radices.
fn add_digits<const PRIME: u32>(a: &[u64], b: &[u64], digits: &mut Vec<Vec<u32>>) {
    let residues = |values: &[u64]| Vec::from_iter(values.iter().map(|&x| ModInt::<PRIME>::new(x)));
    let mut rests = convolution(residues(a), residues(b));
    for (lower, radix) in digits.iter().zip(PRIMES) {
        let inverse = ModInt::new(1) / radix;
        rests.iter_mut().zip(lower).for_each(|(rest, &digit)| *rest = (*rest - digit) * inverse);
    }
    digits.push(rests.into_iter().map(ModInt::val).collect());
}
