//! Convolutions whose indices are bit masks, joined by and, or, or exclusive or.
//!
//! ```
//! use algo_convolution::{convolution_and, convolution_or, convolution_xor};
//!
//! assert_eq!(convolution_and(&[1, 2], &[3, 4]), [13, 8]);
//! assert_eq!(convolution_or(&[1, 2], &[3, 4]), [3, 18]);
//! assert_eq!(convolution_xor(&[1, 2], &[3, 4]), [11, 10]);
//! ```

use algo_algebra::{Ring, accelerated};
use std::ops::Div;

/// The lowest bits are taken for a block of masks at once.
pub(crate) const BLOCK_BITS: usize = 5;
pub(crate) const BLOCK: usize = 1 << BLOCK_BITS;
pub(crate) const HALF: usize = BLOCK / 2;
pub(crate) type Block<T> = [T; BLOCK];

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
    match inverse {
        Some(by) if sums.len() >= BLOCK => accelerated(
            #[inline(always)]
            || {
                for block in sums.chunks_exact_mut(BLOCK) {
                    multiply_block(block.try_into().unwrap(), [by; BLOCK]);
                }
            },
        ),
        _ => {
            sums.iter_mut().for_each(|sum| *sum = inverse.map_or_else(|| *sum / n, |by| *sum * by))
        }
    }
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
    multiply(&mut a, &mut b, &forward, &backward);
    a
}

/// Takes the highest bit, and then each half to the end, while it is in the cache.
fn multiply<T: Ring>(
    a: &mut [T],
    b: &mut [T],
    forward: &impl Fn(&mut T, &mut T),
    backward: &impl Fn(&mut T, &mut T),
) {
    accelerated(
        #[inline(always)]
        || {
            if let ([x], [y]) = (&mut *a, &*b) {
                return *x *= *y;
            }
            if a.len() == BLOCK {
                let [a, b]: [&mut Block<T>; 2] = [a, b].map(|it| it.try_into().unwrap());
                step_block(a, forward);
                step_block(b, forward);
                multiply_block(a, *b);
                return step_block(a, backward);
            }
            let [(a, high_a), (b, high_b)] = [a, b].map(|it| it.split_at_mut(it.len() / 2));
            step_halves(a, high_a, forward);
            step_halves(b, high_b, forward);
            multiply(a, b, forward, backward);
            multiply(high_a, high_b, forward, backward);
            step_halves(a, high_a, backward);
        },
    );
}

#[inline(always)]
fn step_halves<T>(without: &mut [T], with: &mut [T], step: &impl Fn(&mut T, &mut T)) {
    for (x, y) in without.iter_mut().zip(with) {
        step(x, y);
    }
}

#[inline(always)]
fn step_block<T: Ring>(block: &mut Block<T>, step: &impl Fn(&mut T, &mut T)) {
    for _ in 0..BLOCK_BITS {
        *block = interleaved(|j| {
            let (mut without, mut with) = (block[j], block[HALF + j]);
            step(&mut without, &mut with);
            (without, with)
        });
    }
}

#[inline(always)]
fn multiply_block<T: Ring>(block: &mut Block<T>, by: Block<T>) {
    *block = T::column_products(&[*block], &[by]);
}

/// Makes a block of the pairs for j from 0 to `HALF`. If those come from the masks j and
/// `HALF + j`, the highest bit becomes the lowest. So one step, repeated, takes each bit in turn
/// and leaves them in order.
#[inline(always)]
pub(crate) fn interleaved<T: Ring>(pair: impl Fn(usize) -> (T, T)) -> Block<T> {
    let mut block = [T::zero(); BLOCK];
    // With its length hidden, the compiler makes vectors of the loop; if it unrolls it, it does not.
    for j in 0..std::hint::black_box(HALF).min(HALF) {
        (block[2 * j], block[2 * j + 1]) = pair(j);
    }
    block
}

#[track_caller]
pub(crate) fn assert_masks<T>(a: &[T], b: &[T]) {
    let fit = a.len() == b.len() && a.len().is_power_of_two();
    assert!(fit, "lengths {} and {} are not one power of two", a.len(), b.len());
}
