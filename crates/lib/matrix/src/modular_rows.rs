//! The row operation on residues, in a form that the compiler turns into vector code.

use algo_modint::{Modular, Modulus};

pub(crate) fn subtract_multiple<M: Modulus>(
    target: &mut [Modular<M>],
    source: &[Modular<M>],
    factor: Modular<M>,
) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2, as was just checked.
        return unsafe { with_avx2(target, source, factor) };
    }
    on_any_processor(target, source, factor);
}

/// # Safety
/// The processor must have AVX2.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
unsafe fn with_avx2<M: Modulus>(
    target: &mut [Modular<M>],
    source: &[Modular<M>],
    factor: Modular<M>,
) {
    on_any_processor(target, source, factor);
}

#[inline(always)]
fn on_any_processor<M: Modulus>(
    target: &mut [Modular<M>],
    source: &[Modular<M>],
    factor: Modular<M>,
) {
    let (modulus, by) = (M::get(), (-factor).value());
    if modulus > 1 << 31 {
        return target.iter_mut().zip(source).for_each(|(x, &y)| *x -= factor * y);
    }
    // Shoup's multiplication: this ratio gives each quotient, or one less.
    let ratio = ((u64::from(by) << 32) / u64::from(modulus)) as u32;
    let reduced = |x: u32| x.min(x.wrapping_sub(modulus));
    for (x, y) in target.iter_mut().zip(source) {
        let quotient = ((u64::from(y.value()) * u64::from(ratio)) >> 32) as u32;
        let product = y.value().wrapping_mul(by).wrapping_sub(quotient.wrapping_mul(modulus));
        *x = Modular::from_reduced(reduced(x.value() + reduced(product)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use algo_modint::RuntimeModInt as Mint;
    use algo_random::{Random, Rng};

    #[test]
    fn both_ways_agree_with_the_operators() {
        let mut random = Rng::new(1);
        for modulus in [1, 2, 998_244_353, (1 << 31) - 1, 1 << 31, u32::MAX] {
            Mint::set_modulus(modulus);
            let [row, source] = [(); 2]
                .map(|()| [(); 70].map(|()| Mint::new(random.range(-9..=i64::from(modulus)))));
            for factor in source {
                let (mut chosen, mut plain) = (row, row);
                subtract_multiple(&mut chosen, &source, factor);
                on_any_processor(&mut plain, &source, factor);
                assert_eq!(
                    [chosen, plain],
                    [std::array::from_fn(|i| row[i] - factor * source[i]); 2]
                );
            }
        }
    }
}
