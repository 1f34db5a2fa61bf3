//! Convolution of integers, from its residues modulo three primes.
//!
//! ```
//! use algo_convolution::{convolution_i64, convolution_u32};
//!
//! assert_eq!(convolution_i64(&[1, -2], &[3, 4]), [3, -2, -8]);
//! assert_eq!(convolution_u32(&[1 << 31], &[1 << 31, 1]), [1 << 62, 1 << 31]);
//! ```

use crate::transform::Transform;
use algo_number::pow_mod;
use std::ops::AddAssign;

/// Up to this length of the shorter side, the transform does not pay.
pub(crate) const SHORT: usize = 24;

/// Each is 1 modulo 2^23, and their product is over 2^89.
const P: u64 = 880_803_841;
const Q: u64 = 897_581_057;
const R: u64 = 998_244_353;

/// Returns c with `c[k]` = the sum of `a[i] * b[k - i]`, exactly, in O(n log n). It is empty if
/// either is.
///
/// # Panics
/// If the result is longer than 2^26.
#[track_caller]
pub fn convolution_u32(a: &[u32], b: &[u32]) -> Vec<u128> {
    if a.len().min(b.len()) <= SHORT {
        return schoolbook(a, b, |x, y| u128::from(x) * u128::from(y));
    }
    by_three_primes(a, b, |sum| sum)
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
    let period = i128::from(P * Q) * i128::from(R);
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

/// `finish` of each sum modulo P·Q·R.
fn by_three_primes<T: Copy + Into<i64>, S>(a: &[T], b: &[T], finish: impl Fn(u128) -> S) -> Vec<S> {
    let residues = modulo::<T, P>(a, b).into_iter().zip(modulo::<T, Q>(a, b));
    let (over_p, over_pq) = (pow_mod(P, Q - 2, Q), pow_mod(P * Q, R - 2, R));
    // Garner's method: add multiples of P to be right modulo Q, then of P·Q to be right modulo R.
    let sums = residues.zip(modulo::<T, R>(a, b)).map(|((p, q), r)| {
        let low = u64::from(p) + u64::from(q + Q as u32 - p) * over_p % Q * P;
        let high = (u64::from(r) + R - low % R) * over_pq % R;
        u128::from(low) + u128::from(high) * u128::from(P * Q)
    });
    sums.map(finish).collect()
}

fn modulo<T: Copy + Into<i64>, const PRIME: u64>(a: &[T], b: &[T]) -> Vec<u32> {
    let transform = Transform::new(PRIME as u32, a.len() + b.len() - 1);
    let residue = |&x: &T| x.into().rem_euclid(PRIME as i64) as u32;
    let (a, b) = (a.iter().map(residue).collect(), b.iter().map(residue).collect());
    transform.expect("the convolution is longer than 2^26").product(a, b)
}
