//! Convolution over the ways to cut a set in two.
//!
//! Two sets are disjoint just when their sizes add up to that of their union, so this is the
//! convolution by or, of polynomials whose exponents keep count of the sizes. The bits are taken one
//! at a time and depth first, which keeps the tables small and the polynomials short.

use crate::bitwise::assert_masks;
use algo_algebra::Ring;

/// Returns c with `c[k]` = the sum of `a[i] * b[k ^ i]` over the submasks i of k, in O(n log² n)
/// time and O(n) memory.
///
/// # Panics
/// Unless both have one length, a power of two.
///
/// ```
/// assert_eq!(algo_convolution::convolution_subset(&[1, 2], &[3, 4]), [3, 10]);
/// ```
#[doc(alias = "부분집합 합성곱")]
#[track_caller]
pub fn convolution_subset<T: Ring>(a: &[T], b: &[T]) -> Vec<T> {
    assert_masks(a, b);
    let mut product = vec![T::zero(); a.len()];
    // Bit k needs at most two tables of n / 2^k polynomials with k + 1 terms.
    multiply([a, b], &mut product, (1, 1), &mut vec![T::zero(); 6 * a.len()]);
    product
}

/// For each mask of the remaining bits, the `factors` hold the `terms` coefficients of a polynomial.
/// `product` gets `wanted` coefficients, from the exponent `terms - 1` above the mask's size.
#[inline(always)]
fn multiply<T: Ring>(
    factors: [&[T]; 2],
    product: &mut [T],
    (terms, wanted): (usize, usize),
    scratch: &mut [T],
) {
    let [a, b] = factors;
    if a.len() > terms {
        return split_highest_bit(factors, product, (terms, wanted), scratch);
    }
    product.fill(T::zero());
    for (first, sum) in product.iter_mut().take(terms).enumerate() {
        let pairs = a[first..].chunks_exact(2).zip(b[first..].rchunks_exact(2));
        let odd = if (terms - first) % 2 == 1 { a[terms - 1] * b[first] } else { T::zero() };
        *sum = pairs.fold(odd, |sum, (x, y)| sum.plus_products((x[0], y[1]), (x[1], y[0])));
    }
}

fn split_highest_bit<T: Ring>(
    factors: [&[T]; 2],
    product: &mut [T],
    (terms, wanted): (usize, usize),
    scratch: &mut [T],
) {
    let masks = factors[0].len() / terms / 2;
    let (without, with) = product.split_at_mut(masks * wanted);
    // First all the unions, with the bit or not. A set with the bit has its exponents raised.
    let (sums, rest) = scratch.split_at_mut(2 * masks * (terms + 1));
    let (a, b) = sums.split_at_mut(masks * (terms + 1));
    for (sums, factor) in [&mut *a, &mut *b].into_iter().zip(factors) {
        for mask in 0..masks {
            let sum = &mut sums[mask * (terms + 1)..][..=terms];
            let [low, high] = [mask, masks + mask].map(|mask| &factor[mask * terms..][..terms]);
            (sum[0], sum[terms]) = (low[0], high[terms - 1]);
            (1..terms).for_each(|i| sum[i] = low[i] + high[i - 1]);
        }
    }
    multiply([a, b], with, (terms + 1, wanted), rest);
    // Then those without it, which are taken away from them.
    let (lower, rest) = scratch.split_at_mut(masks * (wanted + 1));
    multiply(factors.map(|factor| &factor[..masks * terms]), lower, (terms, wanted + 1), rest);
    for mask in 0..masks {
        let lower = &lower[mask * (wanted + 1)..][..=wanted];
        let (without, with) =
            (&mut without[mask * wanted..][..wanted], &mut with[mask * wanted..][..wanted]);
        for i in 0..wanted {
            (without[i], with[i]) = (lower[i], with[i] - lower[i + 1]);
        }
    }
}
