//! Convolutions whose indices are joined by their greatest common divisor or least common multiple.
//!
//! The indices count from 1. Place 0 of each slice is ignored, and is 0 in the result.
//!
//! ```
//! use algo_convolution::{convolution_gcd, convolution_lcm};
//!
//! assert_eq!(convolution_gcd(&[0, 1, 2], &[0, 3, 4]), [0, 13, 8]);
//! assert_eq!(convolution_lcm(&[0, 1, 2], &[0, 3, 4]), [0, 3, 18]);
//! ```

use algo_algebra::Ring;
use algo_number::primes;

/// Returns c with `c[k]` = the sum of `a[i] * b[j]` over gcd(i, j) = k, in O(n log log n).
///
/// # Panics
/// If the two differ in length.
#[doc(alias = "multiple zeta transform")]
#[doc(alias = "최대공약수 합성곱")]
#[track_caller]
pub fn convolution_gcd<T: Ring>(a: &[T], b: &[T]) -> Vec<T> {
    through(
        a,
        b,
        |f, p, last| (1..=last).rev().for_each(|i| add(f, i, f[i * p])),
        |f, p, last| (1..=last).for_each(|i| add(f, i, T::zero() - f[i * p])),
    )
}

/// Returns c with `c[k]` = the sum of `a[i] * b[j]` over lcm(i, j) = k, in O(n log log n).
///
/// # Panics
/// If the two differ in length.
#[doc(alias = "divisor zeta transform")]
#[doc(alias = "최소공배수 합성곱")]
#[track_caller]
pub fn convolution_lcm<T: Ring>(a: &[T], b: &[T]) -> Vec<T> {
    through(
        a,
        b,
        |f, p, last| (1..=last).for_each(|i| add(f, i * p, f[i])),
        |f, p, last| (1..=last).rev().for_each(|i| add(f, i * p, T::zero() - f[i])),
    )
}

fn add<T: Ring>(f: &mut [T], place: usize, value: T) {
    f[place] += value;
}

/// Transforms both sides, multiplies them place by place, and transforms back. A transform is
/// called for each prime, with the last place whose product with that is in range.
#[track_caller]
fn through<T: Ring>(
    a: &[T],
    b: &[T],
    forward: impl Fn(&mut [T], usize, usize),
    backward: impl Fn(&mut [T], usize, usize),
) -> Vec<T> {
    assert_eq!(a.len(), b.len(), "the lengths differ");
    let (n, mut a, mut b) = (a.len().saturating_sub(1), a.to_vec(), b.to_vec());
    let primes: Vec<usize> = primes(n as u64).map(|p| p as usize).collect();
    for f in [&mut a, &mut b] {
        f.iter_mut().take(1).for_each(|unused| *unused = T::zero());
        primes.iter().for_each(|&p| forward(f, p, n / p));
    }
    a.iter_mut().zip(b).for_each(|(x, y)| *x *= y);
    primes.iter().for_each(|&p| backward(&mut a, p, n / p));
    a
}
