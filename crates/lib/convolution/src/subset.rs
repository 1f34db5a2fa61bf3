//! Convolution over the ways to cut a set in two.

use crate::bitwise::{assert_masks, for_each_bit};
use algo_algebra::Ring;

/// Returns c with `c[k]` = the sum of `a[i] * b[k ^ i]` over the submasks i of k, in O(n log² n)
/// time and O(n log n) memory.
///
/// # Panics
/// Unless both have one length, a power of two.
///
/// ```
/// assert_eq!(algo_convolution::subset_convolution(&[1, 2], &[3, 4]), [3, 10]);
/// ```
#[doc(alias = "부분집합 합성곱")]
#[track_caller]
pub fn subset_convolution<T: Ring>(a: &[T], b: &[T]) -> Vec<T> {
    assert_masks(a, b);
    // Two sets are disjoint just when their sizes add up to that of their union, so this is the
    // convolution by or, of polynomials whose exponents keep count of the sizes.
    let width = a.len().ilog2() as usize + 1;
    let size = |mask: usize| mask.count_ones() as usize;
    let summed_by_size = |values: &[T]| {
        let mut table = vec![T::zero(); values.len() * width];
        for (mask, &value) in values.iter().enumerate() {
            table[mask * width + size(mask)] = value;
        }
        for_each_bit(&mut table, width, &|without, with| *with += *without);
        table
    };
    let (mut left, right) = (summed_by_size(a), summed_by_size(b));
    for (mask, (x, y)) in left.chunks_mut(width).zip(right.chunks(width)).enumerate() {
        let degree = size(mask);
        for total in (0..width).rev() {
            let terms = total.saturating_sub(degree)..total.min(degree) + 1;
            x[total] = terms.fold(T::zero(), |sum, i| sum + x[i] * y[total - i]);
        }
    }
    for_each_bit(&mut left, width, &|without, with| *with -= *without);
    (0..a.len()).map(|mask| left[mask * width + size(mask)]).collect()
}
