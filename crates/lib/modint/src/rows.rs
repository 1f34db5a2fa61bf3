//! Operations on rows of residues, in forms that the compiler turns into vector code.

use crate::{Modular, Modulus, Multiplier};

#[inline(always)]
pub(crate) fn dot_product<M: Modulus>(a: &[Modular<M>], b: &[Modular<M>]) -> Modular<M> {
    // The halves of the products are summed apart, so that nothing is divided until the end.
    let (mut low, mut high) = (0, 0);
    for (x, y) in a.iter().zip(b) {
        let term = u64::from(x.val()) * u64::from(y.val());
        (low, high) = (low + (term & 0xffff_ffff), high + (term >> 32));
    }
    Modular::new(high) * (1u64 << 32) + low
}

#[inline(always)]
pub(crate) fn subtract_scaled<M: Modulus>(
    target: &mut [Modular<M>],
    source: &[Modular<M>],
    factor: Modular<M>,
) {
    if M::get() > 1 << 31 {
        return target.iter_mut().zip(source).for_each(|(x, &y)| *x -= factor * y);
    }
    let by = Multiplier::new((-factor).val(), M::get());
    for (x, y) in target.iter_mut().zip(source) {
        *x = Modular::raw(by.add_to(x.val(), y.val()));
    }
}

#[inline(always)]
pub(crate) fn column_products<M: Modulus, const N: usize>(
    a: &[[Modular<M>; N]],
    b: &[[Modular<M>; N]],
) -> [Modular<M>; N] {
    let (modulus, mut sums) = (M::get(), [Modular::raw(0); N]);
    // So many products fit in 64 bits.
    let terms = if modulus > 1 << 30 { 1 } else { 16 };
    let [low, high] = [1, 1 << 32].map(|factor| Multiplier::new(M::reduce(factor), modulus));
    for (a, b) in a.chunks(terms).zip(b.chunks(terms)) {
        let mut wide = [0; N];
        for (a, b) in a.iter().zip(b) {
            for j in 0..N {
                wide[j] += u64::from(a[j].val()) * u64::from(b[j].val());
            }
        }
        for (sum, &wide) in sums.iter_mut().zip(&wide) {
            *sum = if modulus > 1 << 31 {
                *sum + wide
            } else {
                Modular::raw(high.add_to(low.add_to(sum.val(), wide as u32), (wide >> 32) as u32))
            };
        }
    }
    sums
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::RuntimeModInt as Mint;
    use algo_algebra::Ring;
    use algo_random::{Random, Rng};

    #[test]
    fn both_ways_agree_with_the_operators() {
        let mut random = Rng::new(1);
        for modulus in [1, 2, 998_244_353, 1 << 30, (1 << 31) - 1, 1 << 31, u32::MAX] {
            Mint::set_modulus(modulus);
            let [row, source] = [(); 2]
                .map(|()| [(); 70].map(|()| Mint::new(random.range(-9..=i64::from(modulus)))));
            let sum: Mint = row.iter().zip(source).map(|(&x, y)| x * y).sum();
            assert_eq!([Mint::dot_product(&row, &source), dot_product(&row, &source)], [sum; 2]);
            let [a, b] = [row, source].map(|values| values.map(|x| [x, Mint::new(-1)]));
            assert_eq!(column_products(&a, &b), [sum, Mint::new(70)]);
            for factor in source {
                let (mut chosen, mut plain) = (row, row);
                Mint::subtract_scaled(&mut chosen, &source, factor);
                subtract_scaled(&mut plain, &source, factor);
                assert_eq!(
                    [chosen, plain],
                    [std::array::from_fn(|i| row[i] - factor * source[i]); 2]
                );
            }
        }
    }
}
