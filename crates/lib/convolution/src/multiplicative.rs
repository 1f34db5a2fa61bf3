//! Convolution whose indices are multiplied. Their logarithms make it a cyclic one.

use crate::{Ntt, convolution};
use algo_modint::{Modular, Modulus};
use algo_number::pow_mod;

/// Returns c with `c[k]` = the sum of `a[i] * b[j]` over i · j ≡ k modulo their length n, in
/// O(n log n).
///
/// # Panics
/// Unless both have one length, which is a prime, or a power of two under an odd modulus.
///
/// ```
/// use algo_modint::Mod998244353 as Mint;
///
/// let (a, b) = ([0, 1, 2].map(Mint::new), [1, 3, 4].map(Mint::new));
/// assert_eq!(algo_convolution::convolution_multiplicative(&a, &b), [3, 11, 10].map(Mint::new));
/// ```
#[doc(alias = "mul mod p convolution")]
#[doc(alias = "곱셈 합성곱")]
#[track_caller]
pub fn convolution_multiplicative<M: Modulus>(
    a: &[Modular<M>],
    b: &[Modular<M>],
) -> Vec<Modular<M>> {
    let n = a.len();
    let fits = n.is_power_of_two() || n > 2 && low_divisors(n as u64).count() == 1;
    assert!(n == b.len() && fits, "the length {n} does not fit");
    let mut c = vec![Modular::new(0); n];
    if n.is_power_of_two() {
        modulo_power_of_two(a, b, &mut c);
    } else {
        let units = powers(primitive_root(n as u64), n - 1, n);
        let product = convolution(units.iter().map(|&i| a[i]), units.iter().map(|&i| b[i]));
        units.iter().cycle().zip(product).for_each(|(&k, term)| c[k] += term);
    }
    // All the other products are 0.
    let total = |f: &[Modular<M>]| f.iter().sum::<Modular<M>>();
    c[0] = total(a) * total(b) - total(&c);
    c
}

/// Trial division is quick enough for a length, and keeps `factorize` out of the paste.
fn low_divisors(n: u64) -> impl Iterator<Item = u64> {
    (1..).take_while(move |d| d * d <= n).filter(move |d| n % d == 0)
}

fn primitive_root(p: u64) -> u64 {
    let orders = Vec::from_iter(low_divisors(p - 1).flat_map(|d| [d, (p - 1) / d]));
    (2..).find(|&g| orders.iter().all(|&d| d == p - 1 || pow_mod(g, d, p) != 1)).unwrap()
}

fn powers(base: u64, count: usize, modulus: usize) -> Vec<usize> {
    let powers = std::iter::successors(Some(1), |power| Some(power * base % modulus as u64));
    powers.take(count).map(|power| power as usize).collect()
}

/// An index is a power of two times ±5^x. The exponents of two add up, and so leave an odd part
/// that counts modulo a lower power of two.
fn modulo_power_of_two<M: Modulus>(a: &[Modular<M>], b: &[Modular<M>], c: &mut [Modular<M>]) {
    // For each exponent so far, the sums by their odd part.
    let mut tables: [Vec<Vec<Modular<M>>>; 2] = [Vec::new(), Vec::new()];
    for twos in 0..a.len().ilog2() {
        let size = a.len() >> twos;
        for (tables, f) in tables.iter_mut().zip([a, b]) {
            for table in tables.iter_mut() {
                let upper = table.split_off(size);
                table.iter_mut().zip(upper).for_each(|(x, y)| *x += y);
            }
            tables.push(f.iter().step_by(1 << twos).copied().collect());
        }
        let pairs = || tables[0].iter().zip(tables[1].iter().rev());
        if size == 2 {
            c[1 << twos] = pairs().map(|(f, g)| f[1] * g[1]).sum();
            continue;
        }
        let (fives, ntt) = (powers(5, size / 4, size), Ntt::new(size / 4));
        // The sign is a cycle of length two, whose transform is a sum and a difference.
        for sign in [Modular::new(1), Modular::new(-1)] {
            let spectrum = |f: &[Modular<M>]| {
                ntt.transform(&Vec::from_iter(fives.iter().map(|&i| f[i] + sign * f[size - i])))
            };
            let mut sums = vec![Modular::new(0); fives.len()];
            for (f, g) in pairs() {
                sums.iter_mut()
                    .zip(ntt.product(spectrum(f), &spectrum(g)))
                    .for_each(|(sum, x)| *sum += x);
            }
            let half = Modular::new(1) / 2;
            for (&i, sum) in fives.iter().zip(sums) {
                c[i << twos] += sum * half;
                c[(size - i) << twos] += sum * half * sign;
            }
        }
    }
}
