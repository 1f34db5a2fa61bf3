//! Operations on rows of residues, in forms that the compiler turns into vector code.

use crate::{Modular, Modulus};

pub(crate) fn dot_product<M: Modulus>(a: &[Modular<M>], b: &[Modular<M>]) -> Modular<M> {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        unsafe fn with_avx2<M: Modulus>(a: &[Modular<M>], b: &[Modular<M>]) -> Modular<M> {
            portable_dot_product(a, b)
        }
        // SAFETY: the processor has AVX2, as was just checked.
        return unsafe { with_avx2(a, b) };
    }
    portable_dot_product(a, b)
}

pub(crate) fn subtract_scaled<M: Modulus>(
    target: &mut [Modular<M>],
    source: &[Modular<M>],
    factor: Modular<M>,
) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        unsafe fn with_avx2<M: Modulus>(
            to: &mut [Modular<M>],
            from: &[Modular<M>],
            by: Modular<M>,
        ) {
            portable_subtract_scaled(to, from, by);
        }
        // SAFETY: the processor has AVX2, as was just checked.
        return unsafe { with_avx2(target, source, factor) };
    }
    portable_subtract_scaled(target, source, factor);
}

#[inline(always)]
fn portable_dot_product<M: Modulus>(a: &[Modular<M>], b: &[Modular<M>]) -> Modular<M> {
    // The halves of the products are summed apart, so that nothing is divided until the end.
    let (mut low, mut high) = (0, 0);
    for (x, y) in a.iter().zip(b) {
        let term = u64::from(x.val()) * u64::from(y.val());
        (low, high) = (low + (term & 0xffff_ffff), high + (term >> 32));
    }
    Modular::new(high) * (1u64 << 32) + low
}

#[inline(always)]
fn portable_subtract_scaled<M: Modulus>(
    target: &mut [Modular<M>],
    source: &[Modular<M>],
    factor: Modular<M>,
) {
    let (modulus, by) = (M::get(), (-factor).val());
    if modulus > 1 << 31 {
        return target.iter_mut().zip(source).for_each(|(x, &y)| *x -= factor * y);
    }
    // Shoup's multiplication: this ratio gives each quotient, or one less.
    let ratio = ((u64::from(by) << 32) / u64::from(modulus)) as u32;
    let reduced = |x: u32| x.min(x.wrapping_sub(modulus));
    for (x, y) in target.iter_mut().zip(source) {
        let quotient = ((u64::from(y.val()) * u64::from(ratio)) >> 32) as u32;
        let product = y.val().wrapping_mul(by).wrapping_sub(quotient.wrapping_mul(modulus));
        *x = Modular::raw(reduced(x.val() + reduced(product)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::RuntimeModInt as Mint;
    use algo_random::{Random, Rng};

    #[test]
    fn both_ways_agree_with_the_operators() {
        let mut random = Rng::new(1);
        for modulus in [1, 2, 998_244_353, (1 << 31) - 1, 1 << 31, u32::MAX] {
            Mint::set_modulus(modulus);
            let [row, source] = [(); 2]
                .map(|()| [(); 70].map(|()| Mint::new(random.range(-9..=i64::from(modulus)))));
            let sum: Mint = row.iter().zip(source).map(|(&x, y)| x * y).sum();
            assert_eq!([dot_product(&row, &source), portable_dot_product(&row, &source)], [sum; 2]);
            for factor in source {
                let (mut chosen, mut plain) = (row, row);
                subtract_scaled(&mut chosen, &source, factor);
                portable_subtract_scaled(&mut plain, &source, factor);
                assert_eq!(
                    [chosen, plain],
                    [std::array::from_fn(|i| row[i] - factor * source[i]); 2]
                );
            }
        }
    }
}
