//! Sieves, counts, fractions and transforms against their definitions.

use algo::prelude::*;

#[test]
fn the_sieve_agrees_with_factoring() {
    for limit in [0, 1, 2, 500] {
        let sieve = FactorSieve::up_to(limit);
        let (mobius, totients) = (sieve.mobius(), sieve.totients());
        for n in 1..=limit {
            let factors = factorize(n as u64);
            assert!(sieve.factors(n).map(|p| p as u64).eq(factors.iter().copied()));
            let sign = if factors.windows(2).any(|pair| pair[0] == pair[1]) {
                0
            } else {
                (-1i8).pow(factors.len() as u32)
            };
            assert_eq!(
                (mobius[n], totients[n].into(), sieve.is_prime(n)),
                (sign, totient(n as u64), factors.len() == 1)
            );
        }
    }
}

#[test]
fn lucas_agrees_with_pascals_triangle() {
    let (table, mut row) = (Factorials::<ModInt<5>>::up_to(4), vec![0; 140]);
    row[0] = 1;
    for n in 0..130 {
        assert!((0..140).all(|k| table.lucas(n, k as u64).val() == row[k]));
        (1..140).rev().for_each(|k| row[k] = (row[k] + row[k - 1]) % 5);
    }
}

#[test]
fn fractions_agree_with_floats() {
    let mut random = Rng::new(1);
    for _ in 0..500 {
        let [a, b] =
            [(); 2].map(|()| Fraction::new(random.range(-9..9), *random.pick(&[-6, -1, 1, 4, 9])));
        let (x, y) = (a.to_f64(), b.to_f64());
        for (exact, near) in
            [(a + b, x + y), (a - b, x - y), (-a * b, -x * y), (a / (b + 20), x / (y + 20.0))]
        {
            assert!((exact.to_f64() - near).abs() < 1e-12);
            assert!(exact.denominator() > 0 && gcd(exact.numerator(), exact.denominator()) == 1);
        }
        assert_eq!((a < b, a.floor()), (x < y, x.floor() as i64));
    }
    assert_eq!(Fraction::new(i64::MAX, 2) * Fraction::new(2, i64::MAX), 1.into());
    assert!(std::panic::catch_unwind(|| Fraction::from(i64::MAX) + 1).is_err());
}

#[test]
fn real_elimination_agrees_with_exact() {
    let mut random = Rng::new(2);
    for _ in 0..500 {
        let (height, width) = (random.range(0..5), random.range(0..5));
        let exact = Matrix::from_fn(height, width, |_, _| Fraction::from(random.range(-1..3)));
        let right: Vec<Fraction> = (0..height).map(|_| random.range(-1..2).into()).collect();
        let real = Matrix::from_fn(height, width, |i, j| exact[i][j].to_f64() * 1e-12);
        let found =
            solve_real(&real, &right.iter().map(|x| x.to_f64() * 1e-12).collect::<Vec<_>>(), 1e-14);
        assert_eq!(found.is_some(), exact.solve(&right).is_some());
        if let (Some((x, rank)), Some(expected)) = (found, exact.solve(&right)) {
            assert_eq!(rank, exact.rank());
            assert!(x.iter().zip(expected.particular).all(|(x, y)| (x - y.to_f64()).abs() < 1e-9));
        }
    }
}

#[test]
fn cyclic_products_wrap_a_convolution() {
    fn check<const P: u32>() {
        let mut random = Rng::new(3);
        for len in (0..11).map(|log| 1 << log) {
            let [a, b] = [len, len * 3 / 4].map(|len| {
                (0..len).map(|_| ModInt::<P>::new(random.range(0..P))).collect::<Vec<_>>()
            });
            let (ntt, mut expected) = (Ntt::new(len), vec![ModInt::new(0); len]);
            convolution::<Fixed<P>>(&a, &b)
                .iter()
                .enumerate()
                .for_each(|(i, x)| expected[i % len] += x);
            assert_eq!(ntt.product(ntt.transform(&a), &ntt.transform(&b)), expected);
            expected.iter_mut().skip(1).step_by(2).for_each(|x| *x = -*x);
            let [a, b] = [a, b].map(|f| ntt.transform(&f).mirrored());
            assert_eq!(ntt.product(a, &b), expected);
        }
    }
    check::<998_244_353>();
    check::<1_000_000_007>();
}

#[test]
fn the_best_subarray_is_the_best_of_all() {
    let mut random = Rng::new(4);
    for len in (0..200).map(|round| round % 9) {
        let values = random.vec(len, -9..9i32);
        let sums = (0..len)
            .flat_map(|i| (i..len).map(move |j| i..=j))
            .map(|part| values[part].iter().sum());
        let tree: SegmentTree<MaxSubarray<i32>> =
            values.iter().copied().map(MaxSubarray::of).collect();
        assert_eq!(tree.fold(..).map(|all| all.best), sums.max());
    }
}
