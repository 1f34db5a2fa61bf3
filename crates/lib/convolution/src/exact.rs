//! Convolution of integers, from its residues modulo three primes.
//!
//! ```
//! use algo_convolution::{convolution_i64, convolution_u32};
//!
//! assert_eq!(convolution_i64(&[1, -2], &[3, 4]), [3, -2, -8]);
//! assert_eq!(convolution_u32(&[1 << 31], &[1 << 31, 1]), [1 << 62, 1 << 31]);
//! ```

use crate::residues::{PRIMES, digits};
use std::ops::AddAssign;

/// Up to this length of the shorter side, the transform does not pay.
pub(crate) const SHORT: usize = 24;

/// Returns c with `c[k]` = the sum of `a[i] * b[k - i]`, exactly, in O(n log n). It is empty if
/// either is.
///
/// # Panics
/// If the result is longer than 2^26.
#[track_caller]
pub fn convolution_u32(a: &[u32], b: &[u32]) -> Vec<u128> {
    map_convolution_u32(a, b, |sum| sum)
}

/// Returns `finish` of each sum of [`convolution_u32`] in turn, without the memory for the sums.
#[doc(hidden)]
#[track_caller]
pub fn map_convolution_u32<S>(a: &[u32], b: &[u32], finish: impl FnMut(u128) -> S) -> Vec<S> {
    if a.is_empty() || b.is_empty() {
        return Vec::new();
    }
    if a.len().min(b.len()) <= 3 * SHORT {
        let sum = |k: usize| {
            let last = k.min(b.len() - 1);
            let terms = a[k - last..].iter().zip(b[..=last].iter().rev());
            terms.map(|(&x, &y)| u128::from(x) * u128::from(y)).sum()
        };
        return (0..a.len() + b.len() - 1).map(sum).map(finish).collect();
    }
    by_three_primes(a, b, finish)
}

/// Returns c with `c[k]` = the sum of `a[i] * b[k - i]`, exactly, in O(n log n). It is empty if
/// either is. Every `c[k]` must fit in an `i64`; the terms of its sum need not.
///
/// # Panics
/// If the result is longer than 2^26, or a `c[k]` is seen not to fit, as it always is below 2^88.
#[track_caller]
pub fn convolution_i64(a: &[i64], b: &[i64]) -> Vec<i64> {
    let narrow = |sum: i128| i64::try_from(sum).expect("the convolution overflows i64");
    if a.len().min(b.len()) <= SHORT {
        let sums = schoolbook(a, b, |x, y| std::num::Wrapping(i128::from(x) * i128::from(y)));
        return sums.iter().map(|sum| narrow(sum.0)).collect();
    }
    let period = i128::from(PRIMES[0] * PRIMES[1]) * i128::from(PRIMES[2]);
    let signed = |sum: i128| if sum > period / 2 { sum - period } else { sum };
    by_three_primes(a, b, |sum| narrow(signed(sum as i128)))
}

pub(crate) fn schoolbook<T: Copy, S: Clone + Default + AddAssign>(
    a: &[T],
    b: &[T],
    product: impl Fn(T, T) -> S,
) -> Vec<S> {
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    let mut sums = vec![S::default(); if short.is_empty() { 0 } else { a.len() + b.len() - 1 }];
    for (i, &x) in short.iter().enumerate() {
        for (sum, &y) in sums[i..].iter_mut().zip(long) {
            *sum += product(x, y);
        }
    }
    sums
}

/// `finish` of each sum modulo the product of three primes.
fn by_three_primes<T: Copy + Into<i128>, S>(
    a: &[T],
    b: &[T],
    finish: impl FnMut(u128) -> S,
) -> Vec<S> {
    let [low, middle, high]: [_; 3] = digits(a, b, 3).try_into().unwrap();
    let sums = low.into_iter().zip(middle).zip(high).map(|((low, middle), high)| {
        let upper = u64::from(middle) + u64::from(high) * PRIMES[1];
        u128::from(low) + u128::from(upper) * u128::from(PRIMES[0])
    });
    sums.map(finish).collect()
}
