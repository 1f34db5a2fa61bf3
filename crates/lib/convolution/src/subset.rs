//! Convolution over the ways to cut a set in two.
//!
//! Two sets are disjoint just when their sizes add up to that of their union, so this is the
//! convolution by or, of polynomials whose exponents keep count of the sizes. The bits are taken one
//! at a time and depth first, which keeps the tables small and the polynomials short. A table has a
//! row for each exponent, so that each step runs along rows, in vectors.

use crate::bitwise::{BLOCK, BLOCK_BITS, Block, HALF, assert_masks, interleaved};
use algo_algebra::{Ring, accelerated, make_room};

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
    let len = a.len();
    if len < BLOCK {
        let submasks = |k: usize| (0..=k).filter(move |i| i & k == *i);
        let sum = |k| submasks(k).fold(T::zero(), |sum, i| sum + a[i] * b[k ^ i]);
        return (0..len).map(sum).collect();
    }
    make_room::<T>(len);
    let mut product = Product {
        rows: (0..=(len / BLOCK).ilog2()).map(|i| vec![T::zero(); len >> i]).collect(),
        blocks: [(); 3].map(|()| vec![[T::zero(); BLOCK]; len.ilog2() as usize + 1]),
    };
    let factors = [a, b].map(|row| Factor { first: row, middle: &[], stride: 0, last: row });
    // Bit k needs at most k rows of n / 2^(k + 1) for each factor.
    let whole = Part { start: 0, len, terms: 1, wanted: 1 };
    product.multiply(factors, whole, &mut vec![T::zero(); 2 * len]);
    product.rows.swap_remove(0)
}

/// The masks `start..start + len`, which differ in the bits that remain.
///
/// For each, a factor has `terms` coefficients from the exponent that is the mask's size. The
/// product gets `wanted` coefficients, from `terms - 1` above that.
#[derive(Clone, Copy)]
struct Part {
    start: usize,
    len: usize,
    terms: usize,
    wanted: usize,
}

/// The rows of a factor. The first and the last are always pieces of the input.
#[derive(Clone, Copy)]
struct Factor<'a, T> {
    first: &'a [T],
    middle: &'a [T],
    stride: usize,
    last: &'a [T],
}

impl<'a, T: Ring> Factor<'a, T> {
    #[inline(always)]
    fn row(self, i: usize, part: Part) -> &'a [T] {
        match i {
            0 => &self.first[..part.len],
            _ if i + 1 == part.terms => &self.last[..part.len],
            _ => &self.middle[(i - 1) * self.stride..][..part.len],
        }
    }

    /// Adds up the sets without the highest bit and those with it, whose exponents are raised.
    #[inline(always)]
    fn merged(self, part: Part, middle: &'a mut [T]) -> Self {
        let half = part.len / 2;
        for i in 1..part.terms {
            let (low, high) = (self.row(i, part), &self.row(i - 1, part)[half..]);
            for ((sum, &x), &y) in middle[(i - 1) * half..].iter_mut().zip(low).zip(high) {
                *sum = x + y;
            }
        }
        Self { first: self.first, middle, stride: half, last: &self.last[half..] }
    }
}

struct Product<T> {
    /// Only parts of up to n / 2^i masks want row i, so it is that long, and they take turns.
    rows: Vec<Vec<T>>,
    /// Room for the rows of both factors and of the product, over one block.
    blocks: [Vec<Block<T>>; 3],
}

#[inline(always)]
fn piece<T>(row: &mut [T], part: Part) -> &mut [T] {
    let start = part.start & (row.len() - 1);
    &mut row[start..][..part.len]
}

impl<T: Ring> Product<T> {
    fn multiply(&mut self, factors: [Factor<T>; 2], part: Part, scratch: &mut [T]) {
        accelerated(
            #[inline(always)]
            || match part.len {
                BLOCK => self.multiply_block(factors, part),
                _ => self.split_highest_bit(factors, part, scratch),
            },
        );
    }

    #[inline(always)]
    fn split_highest_bit(&mut self, [a, b]: [Factor<T>; 2], part: Part, scratch: &mut [T]) {
        let len = part.len / 2;
        let with = Part { start: part.start + len, len, terms: part.terms + 1, ..part };
        let without = Part { len, wanted: part.wanted + 1, ..part };
        // First all the unions, with the bit or not.
        let (for_a, rest) = scratch.split_at_mut((part.terms - 1) * len);
        let (for_b, rest) = rest.split_at_mut(for_a.len());
        self.multiply([a.merged(part, for_a), b.merged(part, for_b)], with, rest);
        // Then those without it, which are taken away from them.
        self.multiply([a, b], without, scratch);
        for i in 0..part.wanted {
            let (upper, lower) = self.rows.split_at_mut(i + 1);
            for (x, y) in piece(&mut upper[i], with).iter_mut().zip(piece(&mut lower[0], without)) {
                *x -= *y;
            }
        }
    }

    /// Takes the same steps for the last bits, but for all masks of the block at once.
    #[inline(always)]
    fn multiply_block(&mut self, factors: [Factor<T>; 2], part: Part) {
        let ([a, b, sums], zeros) = (&mut self.blocks, [T::zero(); BLOCK]);
        // With the rows of `a` from the highest exponent down, every mask pairs the same rows.
        for i in 0..part.terms {
            a[part.terms - 1 - i].copy_from_slice(factors[0].row(i, part));
            b[i].copy_from_slice(factors[1].row(i, part));
        }
        let terms = part.terms + BLOCK_BITS;
        for last in part.terms..terms {
            (a[last], b[last]) = (zeros, zeros);
            for i in (0..=last).rev() {
                let (row, before) = (&a[i], if i == 0 { &zeros } else { &a[i - 1] });
                a[i] = interleaved(|j| (row[j], row[HALF + j] + before[j]));
                let (row, before) = (&b[i], if i == 0 { &zeros } else { &b[i - 1] });
                b[i] = interleaved(|j| (row[j], row[j] + before[HALF + j]));
            }
        }
        for (i, sum) in sums[..part.wanted + BLOCK_BITS].iter_mut().enumerate() {
            *sum = T::column_products(a, &b[i.min(terms)..terms]);
        }
        for wanted in (part.wanted..part.wanted + BLOCK_BITS).rev() {
            for i in 0..wanted.min(terms) {
                let (row, next) = (&sums[i], &sums[i + 1]);
                sums[i] = interleaved(|j| (row[j], row[HALF + j] - next[j]));
            }
        }
        for (row, sum) in self.rows[..part.wanted].iter_mut().zip(sums) {
            piece(row, part).copy_from_slice(sum);
        }
    }
}
