//! Convolution over the ways to cut a set in two.

use crate::bitwise::assert_masks;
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
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2, as was just checked.
        return unsafe { with_avx2(a, b) };
    }
    on_any_processor(a, b)
}

/// # Safety
/// The processor must have AVX2.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
unsafe fn with_avx2<T: Ring>(a: &[T], b: &[T]) -> Vec<T> {
    on_any_processor(a, b)
}

/// Two sets are disjoint just when their sizes add up to that of their union, so this is the
/// convolution by or, of polynomials whose exponents keep count of the sizes.
#[inline(always)]
fn on_any_processor<T: Ring>(a: &[T], b: &[T]) -> Vec<T> {
    let width = a.len().ilog2() as usize + 1;
    let size = |mask: usize| mask.count_ones() as usize;
    let mut tables = [a, b].map(|values| {
        let mut table = vec![T::zero(); values.len() * width];
        values
            .iter()
            .enumerate()
            .for_each(|(mask, &value)| table[mask * width + size(mask)] = value);
        table
    });
    for table in &mut tables {
        over_subsets(table, width, |with, without| with + without);
    }
    let [mut left, right] = tables;
    for (mask, (x, y)) in left.chunks_mut(width).zip(right.chunks(width)).enumerate() {
        // Only supersets will read it, so the lower exponents do not matter.
        let degree = size(mask);
        for total in (degree..width.min(2 * degree + 1)).rev() {
            let terms =
                x[total - degree..=degree].iter().zip(y[total - degree..=degree].iter().rev());
            x[total] = terms.fold(T::zero(), |sum, (&p, &q)| sum + p * q);
        }
    }
    over_subsets(&mut left, width, |with, without| with - without);
    (0..a.len()).map(|mask| left[mask * width + size(mask)]).collect()
}

/// For each bit, joins to the row of each mask that of the mask without it. A run of masks is
/// finished before the next, which keeps it in the cache.
#[inline(always)]
fn over_subsets<T: Copy>(table: &mut [T], width: usize, join: impl Fn(T, T) -> T) {
    for end in (2..=table.len() / width).step_by(2) {
        for bit in 0..end.trailing_zeros() {
            let half = width << bit;
            let (without, with) = table[end * width - 2 * half..end * width].split_at_mut(half);
            for (with, without) in with.iter_mut().zip(without) {
                *with = join(*with, *without);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use algo_random::{Random, Rng};

    #[test]
    fn the_scalar_path_agrees_with_the_chosen_one() {
        let [a, b] = [1, 2].map(|seed| Rng::new(seed).vec(64, -99..=99i64));
        assert_eq!(super::on_any_processor(&a, &b), super::subset_convolution(&a, &b));
    }
}
