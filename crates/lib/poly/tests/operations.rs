//! Products, divisions, shifts and compositions against their definitions.

use algo_modint::Mod998244353 as Mint;
use algo_modint::{Fixed, ModInt, Modular, Modulus};
use algo_poly::*;
use algo_random::{Random, Rng};

const LENGTHS: [usize; 7] = [0, 1, 2, 3, 17, 33, 70];

/// Often with zeros, so that special cases come up.
fn residues<M: Modulus>(random: &mut Rng, len: usize) -> Vec<Modular<M>> {
    let reach = *random.pick(&[1, i32::MAX]);
    (0..len).map(|_| Modular::new(random.range(-reach..=reach))).collect()
}

fn cases() -> impl Iterator<Item = (Vec<Mint>, usize, Rng)> {
    let sizes = LENGTHS.into_iter().flat_map(|given| LENGTHS.map(|len| (given, len)));
    sizes.zip(0..).map(|((given, len), seed)| {
        let mut random = Rng::new(seed);
        (residues(&mut random, given), len, random)
    })
}

/// The first `len` coefficients of the product.
fn times<M: Modulus>(f: &[Modular<M>], g: &[Modular<M>], len: usize) -> Vec<Modular<M>> {
    (0..len)
        .map(|n| f.iter().zip(0..=n).filter_map(|(&a, i)| Some(a * g.get(n - i)?)).sum())
        .collect()
}

fn whole<M: Modulus>(f: &[Modular<M>], g: &[Modular<M>]) -> Vec<Modular<M>> {
    times(f, g, f.len() + g.len() - 1)
}

fn padded(f: &[Mint], len: usize) -> Vec<Mint> {
    times(f, &[Mint::new(1)], len)
}

#[test]
fn powers_and_roots_of_dense_and_sparse_series() {
    for (mut f, len, _) in cases() {
        let sparse = |f: &[Mint]| SparseSeries::new(f.iter().copied().enumerate());
        let mut power = padded(&[Mint::new(1)], len);
        for exponent in 0..4 {
            assert_eq!(pow_series(&f, exponent, len), power);
            assert_eq!(sparse(&f).pow(exponent, len), power);
            power = times(&power, &f, len);
        }
        let square = times(&f, &f, len);
        // 3 is no square.
        let other = times(&square, &[Mint::new(3)], len);
        for root in [sqrt_series(&square, len).unwrap(), sparse(&square).sqrt(len).unwrap()] {
            assert_eq!(times(&root, &root, len), square);
        }
        assert_eq!(
            [sqrt_series(&other, len).is_some(), sparse(&other).sqrt(len).is_some()],
            [other == square; 2]
        );
        f.insert(0, Mint::new(0));
        assert_eq!(sparse(&f).exp(len), exp_series(&f, len));
        f[0] += 1;
        assert_eq!(
            (sparse(&f).log(len), sparse(&f).inverse(len)),
            (log_series(&f, len), inverse_series(&f, len))
        );
    }
    assert_eq!(sqrt_series(&[0, 1].map(Mint::new), 2), None);
}

#[test]
fn a_division_undoes_a_product() {
    for (mut quotient, len, mut random) in cases() {
        let mut g = residues(&mut random, len);
        let mut rest = residues(&mut random, len);
        g.push(Mint::new(2));
        quotient.push(Mint::new(3));
        let mut f = product_of_all(&[quotient.clone(), g.clone()]);
        assert_eq!(f, whole(&quotient, &g));
        f.iter_mut().zip(&rest).for_each(|(x, y)| *x += y);
        rest.truncate(rest.iter().rposition(|x| x.val() != 0).map_or(0, |last| last + 1));
        assert_eq!(divide(&f, &g), (quotient, rest));
    }
}

#[test]
fn half_gcd_agrees_with_single_steps() {
    let mut random = Rng::new(1);
    for _ in 0..12 {
        // A small field makes the degrees fall unevenly.
        let [mut f, mut g] = [(); 2].map(|()| {
            let len = random.range(0..400);
            residues::<Fixed<3>>(&mut random, len)
        });
        f.push(ModInt::new(1));
        g.push(ModInt::new(1));
        let (mut a, mut b) = (f.clone(), g.clone());
        while !b.is_empty() {
            (b, a) = (divide(&a, &b).1, b);
        }
        assert_eq!(polynomial_gcd(&f, &g), whole(&a, &[a[a.len() - 1]]));
        let product = inverse_modulo(&f, &g).map(|inverse| divide(&whole(&f, &inverse), &g).1);
        assert_eq!(product, (a.len() == 1).then(|| vec![ModInt::new(1)]));
    }
}

fn factors_are_irreducible<const P: u32>() {
    let mut random = Rng::new(1);
    for len in 0..40 {
        let mut f = residues::<Fixed<P>>(&mut random, len % 10);
        f.push(ModInt::new(1));
        let points = (0..P).map(ModInt::new);
        assert!(points.filter(|&x| evaluate(&f, x).val() == 0).eq(roots(&f)));
        let mut product = vec![ModInt::new(1)];
        for (factor, count) in irreducible_factors(&f) {
            (0..count).for_each(|_| product = whole(&product, &factor));
            for code in P..P.pow((factor.len() as u32 + 1) / 2) {
                let digits =
                    std::iter::successors(Some(code), |&rest| Some(rest / P).filter(|&it| it > 0));
                assert!(!divide(&factor, &Vec::from_iter(digits.map(ModInt::new))).1.is_empty());
            }
        }
        assert_eq!(product, f);
    }
}

#[test]
fn factors() {
    factors_are_irreducible::<2>();
    factors_are_irreducible::<5>();
}

#[test]
fn shifts_and_other_bases_give_the_same_values() {
    for (f, len, mut random) in cases() {
        let [x, by] = residues(&mut random, 2)[..] else { unreachable!() };
        let values =
            |start: Mint, count: usize| Vec::from_iter((0..count).map(|i| evaluate(&f, start + i)));
        let samples = values(Mint::new(0), f.len());
        assert_eq!(evaluate(&taylor_shift(&f, by), x), evaluate(&f, x + by));
        assert_eq!(evaluate_samples(&samples, x), evaluate(&f, x));
        assert_eq!(shift_samples(&samples, x, len), values(x, len));

        let geometric = Vec::from_iter((0..len as u64).map(|i| evaluate(&f, x * by.pow(i))));
        assert_eq!(evaluate_geometric(&f, x, by, len), geometric);
        let (first, ratio) = (Mint::new(5), Mint::new(7));
        assert_eq!(
            interpolate_geometric(&evaluate_geometric(&f, first, ratio, f.len()), first, ratio),
            f
        );

        let points = residues(&mut random, f.len());
        let newton = to_newton_basis(&f, &points).into_iter().zip(points);
        assert_eq!(
            newton.rfold(Mint::new(0), |sum, (b, point)| sum * (x - point) + b),
            evaluate(&f, x)
        );

        let sum: Mint = (0..len as u64).map(|i| by.pow(i) * evaluate(&f, i.into())).sum();
        assert_eq!(geometric_sum(&samples, by, len as u64), sum);
        if by.val() != 1 {
            let tail = geometric_sum_limit(&values(len.into(), f.len()), by);
            assert_eq!(geometric_sum_limit(&samples, by), sum + tail * by.pow(len as u64));
        }
        assert!(power_table(5, len).into_iter().eq((0..len).map(|i| Mint::new(i.pow(5)))));
    }
}

#[test]
fn compositions() {
    for (f, len, mut random) in cases() {
        let g = [vec![Mint::new(0), Mint::new(2)], residues(&mut random, len)].concat();
        let (mut power, mut sum) = (padded(&[Mint::new(1)], len), vec![Mint::new(0); len]);
        let weights = residues(&mut random, len);
        for (&a, dot) in f.iter().zip(power_projection(&g, &weights, f.len())) {
            sum.iter_mut().zip(&power).for_each(|(sum, &x)| *sum += a * x);
            assert_eq!(dot, power.iter().zip(&weights).map(|(&x, w)| x * w).sum());
            power = times(&power, &g, len);
        }
        assert_eq!(compose(&f, &g, len), sum);
        assert_eq!(
            compose(&g, &compositional_inverse(&g, len), len),
            padded(&[0, 1].map(Mint::new), len)
        );
    }
}

#[test]
fn runs_of_a_recurrence() {
    for (coefficients, count, mut random) in cases() {
        let (start, mut terms) = (random.range(0..300), residues(&mut random, coefficients.len()));
        while terms.len() < start + count {
            terms.push(terms.iter().rev().zip(&coefficients).map(|(&a, c)| a * c).sum());
        }
        assert_eq!(
            recurrence_terms(&terms, &coefficients, start as u64, count),
            terms[start..][..count]
        );
    }
}

#[test]
fn several_variables() {
    let mut random = Rng::new(1);
    for shape in [&[][..], &[7], &[2, 1, 7], &[4, 2, 2, 7], &[68, 2]] {
        let len = shape.iter().product();
        let [mut f, g] = [(); 2].map(|()| residues(&mut random, len));
        f[0] = Mint::new(2);
        let (mut cut, mut wrapped) = (vec![Mint::new(0); len], vec![Mint::new(0); len]);
        for (i, j) in (0..len).flat_map(|i| (0..len).map(move |j| (i, j))) {
            let (mut place, mut stride) = (0, 1);
            for size in shape {
                place += (i / stride + j / stride) % size * stride;
                stride *= size;
            }
            wrapped[place] += f[i] * g[j];
            cut[place] += f[i] * g[j] * u32::from(place == i + j);
        }
        assert_eq!(multivariate_product(shape, &f, &g), cut);
        assert_eq!(cyclic_multivariate_product(shape, &f, &g), wrapped);
        assert_eq!(multivariate_product(shape, &multivariate_inverse(shape, &f), &cut), g);
    }
}
