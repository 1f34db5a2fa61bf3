//! Convolution over the field of 2^64 elements, by Cantor's additive Fourier transform.
//!
//! The points are sums of a basis in which s(x) = x² + x takes each element to the one before. The
//! i-fold s is sparse, and vanishes on the first 2^i points; so a remainder by the (i + 1)-fold s
//! splits into two by the i-fold s, with one product for each pair of coefficients.

/// Returns c with `c[k]` = the xor of `a[i] * b[k - i]`, in O(n log n) products. It is empty if either
/// is. A number's bits are a polynomial modulo x^64 + x^4 + x^3 + x + 1.
///
/// ```
/// assert_eq!(algo_convolution::convolution_gf64(&[3, 1 << 63], &[3, 2]), [5, 0x1d | (1 << 63), 0x1b]);
/// ```
#[doc(alias = "GF(2^64)")]
#[doc(alias = "additive FFT")]
#[doc(alias = "carry-less multiplication")]
pub fn convolution_gf64(a: &[u64], b: &[u64]) -> Vec<u64> {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("pclmulqdq") {
        // SAFETY: the processor has the instruction, as was just checked.
        return unsafe { x86::convolution(a, b) };
    }
    convolve_by::<Portable>(a, b)
}

trait Multiplier {
    /// The product of two polynomials over the bits.
    fn carryless(a: u64, b: u64) -> u128;

    #[inline(always)]
    fn times(a: u64, b: u64) -> u64 {
        let wide = Self::carryless(a, b);
        // x^64 is x^4 + x^3 + x + 1, and what that pushes over the top comes round once more.
        let high = (wide >> 64) as u64;
        let high = high ^ (high >> 60) ^ (high >> 61);
        wide as u64 ^ high ^ (high << 1) ^ (high << 3) ^ (high << 4)
    }
}

struct Portable;

impl Multiplier for Portable {
    fn carryless(a: u64, b: u64) -> u128 {
        (0..64).fold(0, |sum, bit| sum ^ (u128::from(a * ((b >> bit) & 1)) << bit))
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    struct Instruction;

    impl super::Multiplier for Instruction {
        #[inline(always)]
        fn carryless(a: u64, b: u64) -> u128 {
            // SAFETY: only `convolution` uses this type, and any bits are a `u128`.
            unsafe {
                let product = _mm_clmulepi64_si128::<0>(
                    _mm_cvtsi64_si128(a as i64),
                    _mm_cvtsi64_si128(b as i64),
                );
                std::mem::transmute::<__m128i, u128>(product)
            }
        }
    }

    /// # Safety
    /// The processor must have PCLMULQDQ.
    #[target_feature(enable = "pclmulqdq")]
    pub unsafe fn convolution(a: &[u64], b: &[u64]) -> Vec<u64> {
        super::convolve_by::<Instruction>(a, b)
    }
}

#[inline(always)]
fn convolve_by<F: Multiplier>(a: &[u64], b: &[u64]) -> Vec<u64> {
    if a.is_empty() || b.is_empty() {
        return Vec::new();
    }
    let len = a.len() + b.len() - 1;
    let (levels, mut both) = (len.next_power_of_two().ilog2(), [a.to_vec(), b.to_vec()]);
    let twiddles = twiddles(levels);
    for f in &mut both {
        f.resize(1 << levels, 0);
        (1..levels).rev().for_each(|level| divide_blocks(f, level, [3, 2]));
        for level in (0..levels).rev() {
            for (block, &twiddle) in f.chunks_mut(2 << level).zip(&twiddles) {
                let (low, high) = block.split_at_mut(1 << level);
                for (x, y) in low.iter_mut().zip(high) {
                    *x ^= F::times(twiddle, *y);
                    *y ^= *x;
                }
            }
        }
    }
    let [mut f, g] = both;
    for (x, y) in f.iter_mut().zip(g) {
        *x = F::times(*x, y);
    }
    for level in 0..levels {
        for (block, &twiddle) in f.chunks_mut(2 << level).zip(&twiddles) {
            let (low, high) = block.split_at_mut(1 << level);
            for (x, y) in low.iter_mut().zip(high) {
                *y ^= *x;
                *x ^= F::times(twiddle, *y);
            }
        }
    }
    (1..levels).for_each(|level| divide_blocks(&mut f, level, [2, 3]));
    f.truncate(len);
    f
}

/// Every other point: what the `level`-fold s makes of the first point of each block.
fn twiddles(levels: u32) -> Vec<u64> {
    // x^61 has trace 1, so its images under s are a basis that ends in 1.
    let images = std::iter::successors(Some(1 << 61), |&x| Some(Portable::times(x, x) ^ x));
    let mut points = vec![0];
    for element in
        Vec::from_iter(images.take(63)).into_iter().rev().take(levels.saturating_sub(1) as usize)
    {
        points.extend(Vec::from_iter(points.iter().map(|point| point ^ element)));
    }
    points
}

/// Turns each block of 2^(level + 1) coefficients into its remainder and its quotient by the
/// `level`-fold s. With the `quarters` in rising order, it turns them back.
fn divide_blocks(f: &mut [u64], level: u32, quarters: [usize; 2]) {
    let quarter = 1 << (level - 1);
    // By Lucas's theorem, the terms are x^(2^j) for the submasks j of the level.
    let degrees: Vec<usize> = (0..level).filter(|j| j & level == *j).map(|j| 1 << j).collect();
    for block in f.chunks_mut(4 * quarter) {
        for index in quarters {
            let (lower, upper) = block.split_at_mut(index * quarter);
            for degree in &degrees {
                let targets = &mut lower[(index - 2) * quarter + degree..][..quarter];
                targets.iter_mut().zip(&*upper).for_each(|(x, y)| *x ^= y);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use algo_random::{Random, Rng};

    #[test]
    fn both_multipliers_agree_with_shifts_and_sums() {
        let double = |x: u64| (x << 1) ^ ((x >> 63) * 0x1b);
        let times =
            |a: u64, b: u64| (0..64).rev().fold(0, |sum, bit| double(sum) ^ (a * ((b >> bit) & 1)));
        let mut random = Rng::new(1);
        for (n, m) in [(1, 1), (1, 2), (2, 3), (5, 4), (70, 90)] {
            let (a, b) = (random.vec(n, 0..=u64::MAX), random.vec(m, 0..=u64::MAX));
            let mut sums = vec![0; n + m - 1];
            (0..n * m).for_each(|at| sums[at / m + at % m] ^= times(a[at / m], b[at % m]));
            assert_eq!(
                (convolution_gf64(&a, &b), convolve_by::<Portable>(&a, &b)),
                (sums.clone(), sums)
            );
        }
    }
}
