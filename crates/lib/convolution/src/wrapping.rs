//! Convolution modulo 2^64, from its residues modulo five or six primes.

use crate::exact::{SHORT, schoolbook};
use crate::residues::{PRIMES, digits};
use std::num::Wrapping;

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
    let rows = digits(a, b, if terms > 1 << 20 { 6 } else { 5 });
    let sum = |k: usize| {
        let places = rows.iter().zip(&PRIMES).rev();
        places.fold(0u64, |sum, (row, &radix)| sum.wrapping_mul(radix).wrapping_add(row[k].into()))
    };
    (0..rows[0].len()).map(sum).collect()
}
