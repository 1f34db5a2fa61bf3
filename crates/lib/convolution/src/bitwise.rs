//! Convolutions whose indices are bit masks, joined by and, or, or exclusive or.
//!
//! ```
//! use algo_convolution::{convolution_and, convolution_or, convolution_xor};
//!
//! assert_eq!(convolution_and(&[1, 2], &[3, 4]), [13, 8]);
//! assert_eq!(convolution_or(&[1, 2], &[3, 4]), [3, 18]);
//! assert_eq!(convolution_xor(&[1, 2], &[3, 4]), [11, 10]);
//! ```

use algo_algebra::Ring;
use std::ops::Div;

/// Returns c with `c[k]` = the sum of `a[i] * b[j]` over `i & j == k`, in O(n log n).
///
/// # Panics
/// Unless both have one length, a power of two.
#[track_caller]
pub fn convolution_and<T: Ring>(a: &[T], b: &[T]) -> Vec<T> {
    through(a, b, |without, with| *without += *with, |without, with| *without -= *with)
}

/// Returns c with `c[k]` = the sum of `a[i] * b[j]` over `i | j == k`, in O(n log n).
///
/// # Panics
/// Unless both have one length, a power of two.
#[track_caller]
pub fn convolution_or<T: Ring>(a: &[T], b: &[T]) -> Vec<T> {
    through(a, b, |without, with| *with += *without, |without, with| *with -= *without)
}

/// Returns c with `c[k]` = the sum of `a[i] * b[j]` over `i ^ j == k`, in O(n log n). An integer
/// type must be signed and have room for n times the result; a modulus must be odd.
///
/// # Panics
/// Unless both have one length, a power of two.
#[doc(alias = "FWHT")]
#[doc(alias = "Walsh-Hadamard transform")]
#[track_caller]
pub fn convolution_xor<T: Ring + Div<Output = T>>(a: &[T], b: &[T]) -> Vec<T> {
    let hadamard = |without: &mut T, with: &mut T| {
        (*without, *with) = (*without + *with, *without - *with);
    };
    let mut sums = through(a, b, hadamard, hadamard);
    // Residues and floats have an inverse of n to multiply by; integers have to be divided.
    let n = T::from_count(a.len());
    let inverse = Some(T::one() / n).filter(|&inverse| inverse * n == T::one());
    sums.iter_mut().for_each(|sum| *sum = inverse.map_or_else(|| *sum / n, |by| *sum * by));
    sums
}

/// Transforms both sides, multiplies them place by place, and transforms back.
#[track_caller]
fn through<T: Ring>(
    a: &[T],
    b: &[T],
    forward: impl Fn(&mut T, &mut T),
    backward: impl Fn(&mut T, &mut T),
) -> Vec<T> {
    assert_masks(a, b);
    let (mut a, mut b) = (a.to_vec(), b.to_vec());
    for_each_bit(&mut a, &forward);
    for_each_bit(&mut b, &forward);
    a.iter_mut().zip(b).for_each(|(x, y)| *x *= y);
    for_each_bit(&mut a, &backward);
    a
}

#[track_caller]
pub(crate) fn assert_masks<T>(a: &[T], b: &[T]) {
    let fit = a.len() == b.len() && a.len().is_power_of_two();
    assert!(fit, "lengths {} and {} are not one power of two", a.len(), b.len());
}

/// For each bit, calls `step` on the values of every two masks that differ in just that bit.
fn for_each_bit<T>(values: &mut [T], step: &impl Fn(&mut T, &mut T)) {
    if values.len() > 1 {
        let (without, with) = values.split_at_mut(values.len() / 2);
        for_each_bit(without, step);
        for_each_bit(with, step);
        without.iter_mut().zip(with).for_each(|(x, y)| step(x, y));
    }
}
