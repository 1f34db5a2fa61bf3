//! Convolutions over other indices and rings, and set power series, against their definitions.

use algo_convolution::*;
use algo_modint::Mod998244353 as Mint;
use algo_number::{gcd, lcm};
use algo_random::{Random, Rng};

fn residues(random: &mut Rng, len: usize) -> Vec<Mint> {
    random.vec(len, 0..=u32::MAX).into_iter().map(Mint::new).collect()
}

/// The sums of the products by `place`, as far as that is in range.
fn joined(a: &[Mint], b: &[Mint], place: impl Fn(usize, usize) -> usize) -> Vec<Mint> {
    let mut sums = vec![Mint::new(0); a.len()];
    for (i, j) in (0..a.len()).flat_map(|i| (0..b.len()).map(move |j| (i, j))) {
        sums.get_mut(place(i, j)).into_iter().for_each(|sum| *sum += a[i] * b[j]);
    }
    sums
}

#[test]
fn modulo_2_to_the_64() {
    let mut random = Rng::new(1);
    for (n, m, least) in [(0, 3, 0), (5, 200, 0), (100, 130, 0), (100, 100, u64::MAX)] {
        let (a, b) = (random.vec(n, least..=u64::MAX), random.vec(m, least..=u64::MAX));
        let sum = |k: usize| {
            (0..n.min(k + 1))
                .filter(|i| k - i < m)
                .fold(0u64, |sum, i| sum.wrapping_add(a[i].wrapping_mul(b[k - i])))
        };
        assert!((0..if n == 0 { 0 } else { n + m - 1 }).map(sum).eq(convolution_wrapping(&a, &b)));
    }
}

#[test]
fn by_divisors_multiples_and_products() {
    let mut random = Rng::new(1);
    for n in [1, 2, 3, 4, 8, 31, 64, 512] {
        let (a, b) = (residues(&mut random, n), residues(&mut random, n));
        assert_eq!(
            convolution_gcd(&a, &b),
            joined(&a, &b, |i, j| if i * j == 0 { n } else { gcd(i, j) })
        );
        assert_eq!(
            convolution_lcm(&a, &b),
            joined(&a, &b, |i, j| if i * j == 0 { n } else { lcm(i, j) })
        );
        assert_eq!(convolution_multiplicative(&a, &b), joined(&a, &b, |i, j| i * j % n));
    }
}

#[test]
fn set_power_series() {
    let mut random = Rng::new(1);
    for len in [1, 2, 4, 32] {
        let [mut s, weights] = [(); 2].map(|()| residues(&mut random, len));
        let f = residues(&mut random, 9);
        let (mut power, mut sum) = (vec![Mint::new(0); len], vec![Mint::new(0); len]);
        power[0] += 1;
        for (&a, dot) in f.iter().zip(project_set_powers(&s, &weights, f.len())) {
            sum.iter_mut().zip(&power).for_each(|(sum, &x)| *sum += a * x);
            assert_eq!(dot, power.iter().zip(&weights).map(|(&x, w)| x * w).sum());
            power = joined(&power, &s, |i, j| if i & j == 0 { i | j } else { len });
        }
        assert_eq!(compose_set_series(&f, &s), sum);
        s[0] = Mint::new(0);
        let exp = compose_set_series(
            &[1, 1, 2, 6, 24, 120].map(|factorial| Mint::new(1) / factorial),
            &s,
        );
        assert_eq!((exp_set_series(&s), log_set_series(&exp)), (exp, s));
    }
}
