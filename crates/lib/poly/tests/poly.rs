//! Each function against its quadratic definition.

use algo_modint::{Fixed, ModInt, Modular, Modulus};
use algo_poly::*;
use algo_random::{Random, Rng};

const LENGTHS: [usize; 7] = [0, 1, 2, 3, 16, 65, 130];

fn residues<M: Modulus>(random: &mut Rng, len: usize) -> Vec<Modular<M>> {
    let reach = *random.pick(&[0, 1, i32::MAX, i32::MAX]);
    (0..len).map(|_| Modular::new(random.range(-reach..=reach))).collect()
}

fn series_obey_their_equations<M: Modulus>() {
    let mut random = Rng::new(1);
    for (given, len) in LENGTHS.into_iter().flat_map(|given| LENGTHS.map(|len| (given, len))) {
        let mut f = residues::<M>(&mut random, given + 1);
        f[0] = Modular::new(0);
        assert_eq!(integral(&derivative(&f)), f);
        let mut padded = f.clone();
        padded.resize(len, Modular::new(0));

        // g = exp f solves g' = f' · g, and h = 1 / (2 + f) solves 2h = 1 - f · h.
        let (mut g, mut h) = (vec![Modular::new(1)], vec![Modular::new(1) / 2]);
        for n in 1..len {
            g.push((1..=n).map(|i| padded[i] * i * g[n - i]).sum::<Modular<M>>() / n);
            h.push((1..=n).map(|i| padded[i] * h[n - i]).sum::<Modular<M>>() / -2);
        }
        assert_eq!(exp_series(&f, len), g[..len]);
        assert_eq!(log_series(&g, len), padded);
        f[0] = Modular::new(2);
        assert_eq!(inverse_series(&f, len), h[..len]);
    }
}

#[test]
fn series() {
    series_obey_their_equations::<Fixed<998_244_353>>();
    series_obey_their_equations::<Fixed<131>>();
    assert_eq!(exp_series::<Fixed<7>>(&[], 2), [1, 0].map(ModInt::new));
}

#[test]
#[should_panic(expected = "constant term has no inverse")]
fn the_zero_series_has_no_inverse() {
    inverse_series::<Fixed<7>>(&[], 1);
}

#[test]
fn values_and_interpolation() {
    type Mint = ModInt<1_000_000_007>;
    let mut random = Rng::new(2);
    for (n, m) in LENGTHS.into_iter().flat_map(|n| LENGTHS.map(|m| (n, m))) {
        let (f, points): (Vec<Mint>, _) = (residues(&mut random, n), residues(&mut random, m));
        let value = |x: &Mint| (0..n).map(|i| f[i] * x.pow(i as u64)).sum::<Mint>();
        assert!(points.iter().map(value).eq(evaluate_many(&f, &points)));
        assert!(points.iter().all(|x| evaluate(&f, *x) == value(x)));
        if m < 2 {
            let points: Vec<Mint> = random.distinct(n, -70..70).iter().map(|&x| x.into()).collect();
            assert_eq!(interpolate(&points, &points.iter().map(value).collect::<Vec<_>>()), f);
        }
    }
}

#[test]
#[should_panic(expected = "a point is repeated")]
fn interpolation_refuses_a_repeated_point() {
    interpolate(&[ModInt::<7>::new(1); 2], &[ModInt::new(1); 2]);
}

fn next_term<M: Modulus>(terms: &[Modular<M>], coefficients: &[Modular<M>]) -> Modular<M> {
    coefficients.iter().zip(terms.iter().rev()).map(|(&c, term)| c * term).sum()
}

#[test]
fn no_recurrence_is_shorter_than_the_one_found() {
    let all = |len: u32| {
        let digits = move |code| (0..len).map(|i| ModInt::<3>::new(code / 3u32.pow(i))).collect();
        (0..3u32.pow(len)).map(digits)
    };
    for terms in (0..=5).flat_map(all) {
        let terms: Vec<_> = terms;
        let holds =
            |c: Vec<_>| (c.len()..terms.len()).all(|i| next_term(&terms[..i], &c) == terms[i]);
        let found = find_recurrence(&terms);
        assert!(!(0..found.len() as u32).flat_map(all).any(holds));
        assert!(holds(found));
    }
}

#[test]
fn terms_are_those_of_stepping_through() {
    let mut random = Rng::new(3);
    for order in [0, 1, 1, 2, 3, 5, 40, 41] {
        let coefficients = residues::<Fixed<1_000_000_000>>(&mut random, order);
        let mut terms = residues(&mut random, order);
        (0..100).for_each(|_| terms.push(next_term(&terms, &coefficients)));
        for index in (0..terms.len()).step_by(1 + order / 4) {
            assert_eq!(recurrence_term(&terms, &coefficients, index as u64), terms[index]);
        }
    }
    let (one, three) = (ModInt::<1_000_000_007>::new(1), ModInt::new(3));
    assert_eq!(recurrence_term(&[one], &[three], u64::MAX), three.pow(u64::MAX));
}
