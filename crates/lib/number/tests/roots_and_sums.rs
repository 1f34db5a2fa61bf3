//! Roots, fractions and sums over quotients against brute force.

use algo_modint::ModInt;
use algo_number::*;
use algo_random::{Random, Rng};
use std::collections::BTreeSet;

#[test]
fn roots_and_logarithms_modulo_primes() {
    for p in primes(110).chain([163, 257]) {
        let root = primitive_root(p);
        let logs = LogTable::new(p as u32, root as u32);
        assert!((0..p - 1).all(|k| u64::from(logs.log(pow_mod(root, k, p) as u32)) == k), "{p}");
        for k in (0..20).chain([p - 1, 81, 64]) {
            let powers: Vec<u64> = (0..p).map(|x| pow_mod(x, k, p)).collect();
            for value in 0..p {
                let power = kth_root_mod(value, k, p).map(|x| powers[x as usize]);
                assert_eq!(power, powers.contains(&value).then_some(value), "{value} {k} {p}");
            }
        }
    }
    let (p, mut random) = (4_294_967_291u64, Rng::new(1));
    let logs = LogTable::new(p as u32, 2);
    assert!(
        random
            .vec(100, 0..p - 1)
            .into_iter()
            .all(|k| logs.log(pow_mod(2, k, p) as u32) == k as u32)
    );
}

#[test]
fn integer_roots_change_at_the_powers() {
    for k in 2..=64 {
        let top = floor_root(u64::MAX, k);
        assert!(top.checked_pow(k).is_some() && (top + 1).checked_pow(k).is_none());
        for root in Rng::new(1).vec(20, 1..=top) {
            assert_eq!([0, 1].map(|less| floor_root(root.pow(k) - less, k)), [root, root - 1]);
        }
    }
}

#[test]
fn towers_and_least_remainders() {
    for m in 1..70 {
        for (base, towers) in [
            (0, &[1, 0, 1, 0][..]),
            (1, &[1, 1, 1]),
            (2, &[1, 2, 4, 16, 65_536]),
            (3, &[1, 3, 27, 3u64.pow(27)]),
            (6, &[1, 6, 46_656]),
        ] {
            for (&below, height) in towers.iter().zip(1..) {
                assert_eq!(u64::from(tetration(base, height, m)), pow_mod(base, below, m.into()));
            }
        }
        for (n, a, b) in
            (0..50).map(|seed| Rng::new(seed).vec(3, 1..80)).map(|it| (it[0], it[1], it[2]))
        {
            assert_eq!(Some(min_of_mod(n, m, a, b)), (0..n).map(|x| (a * x + b) % m).min());
        }
    }
}

#[test]
fn nimbers_follow_the_mex_rule_and_form_a_field() {
    for (a, b) in (0..20).flat_map(|a| (0..20).map(move |b| (a, b))) {
        let moves = (0..a).flat_map(|x| {
            (0..b).map(move |y| nim_product(x, b) ^ nim_product(a, y) ^ nim_product(x, y))
        });
        let moves: Vec<u64> = moves.collect();
        assert_eq!((0..=400).find(|value| !moves.contains(value)), Some(nim_product(a, b)));
    }
    for x in Rng::new(1).vec(20, 0..=u64::MAX) {
        assert_eq!((0..64).fold(x, |power, _| nim_product(power, power)), x);
    }
}

#[test]
fn two_squares_and_gaussian_divisors() {
    for n in 0..1200 {
        let pairs = (0..35).flat_map(|a| (0..35).map(move |b| (a, b)));
        assert!(pairs.filter(|(a, b)| a * a + b * b == n).eq(two_square_sums(n)), "{n}");
    }
    let norm = |(a, b): (i64, i64)| a * a + b * b;
    let divides = |d: (i64, i64), (a, b): (i64, i64)| {
        norm(d) > 0 && (a * d.0 + b * d.1) % norm(d) == 0 && (b * d.0 - a * d.1) % norm(d) == 0
    };
    for parts in (0..200).map(|seed| Rng::new(seed).vec(4, -12..=12)) {
        let (a, b) = ((parts[0], parts[1]), (parts[2], parts[3]));
        let is_common = |&d: &(i64, i64)| divides(d, a) && divides(d, b);
        let greatest =
            (0..18).flat_map(|x| (0..18).map(move |y| (x, y))).filter(is_common).map(norm).max();
        assert_eq!(Some(gaussian_gcd(a, b)).filter(is_common).map(norm), greatest);
    }
}

#[test]
fn the_stern_brocot_tree() {
    let fractions = |limit: u64| {
        (1..=limit)
            .flat_map(move |a| (1..=limit).map(move |b| (a, b)))
            .filter(|&(a, b)| gcd(a, b) == 1)
    };
    let order = |a: &(u64, u64), b: &(u64, u64)| (a.0 * b.1).cmp(&(b.0 * a.1));
    let ancestors = |x| (0..20).map_while(move |depth| SternBrocot::ancestor(x, depth));
    for x in fractions(12) {
        assert_eq!(SternBrocot::from_path(SternBrocot::path(x)).fraction(), x);
        for limit in 1..14 {
            let below =
                fractions(limit).filter(|y| order(y, &x).is_le()).max_by(order).unwrap_or((0, 1));
            let above =
                fractions(limit).filter(|y| order(y, &x).is_ge()).min_by(order).unwrap_or((1, 0));
            assert_eq!(SternBrocot::approximate((2 * x.0, 2 * x.1), limit), [below, above]);
        }
        for y in fractions(7) {
            let shared = ancestors(x).zip(ancestors(y)).take_while(|(a, b)| a == b).last();
            assert_eq!(SternBrocot::lca(x, y), shared.unwrap().0);
        }
    }
}

#[test]
fn sums_at_quotients() {
    let mut random = Rng::new(1);
    for n in (1..130).chain([1000, 5040]) {
        let mut values: Vec<u64> = (1..=n).rev().map(|i| n / i).collect();
        values.dedup();
        assert!(quotients(n).eq(values));
        let table = |f: &dyn Fn(u64) -> i64| QuotientSums::from_fn(n, |v| (1..=v).map(f).sum());
        let [f, mut g] = [(); 2].map(|()| random.vec(n as usize + 1, -3..=3i64));
        g[1] = -1;
        let h = table(&|k| divisors(k).iter().map(|&d| f[d as usize] * g[(k / d) as usize]).sum());
        let [f, g] = [f, g].map(|f| table(&|k| f[k as usize]));
        assert_eq!((f.product(&g), h.quotient(&g)), (h, f));

        let prime_sums = table(&|k| k as i64).over_primes();
        assert_eq!(prime_sums, table(&|k| k as i64 * i64::from(is_prime(k))));
        let radical = |k| Vec::from_iter(BTreeSet::from_iter(factorize(k))).iter().product::<u64>();
        assert_eq!(
            prime_sums.multiplicative_sum(|p, _| p as i64),
            (1..=n).map(radical).sum::<u64>() as i64
        );
        assert_eq!(count_squarefree(n), (1..=n).filter(|&k| radical(k) == k).count() as u64);
    }
    assert_eq!((count_squarefree(0), count_squarefree(1_000_000_000)), (0, 607_927_124));
}

#[test]
fn sums_by_the_logarithm_of_the_euler_product() {
    // Under a small modulus, sums often vanish by chance.
    fn check<const P: u32>(n: u64, random: &mut Rng) {
        let mint = |value: u64| ModInt::<P>::new(value);
        let (a, b) = (random.range(0..3), random.range(0..u64::from(P)));
        let at_power = |p: u64, e: u32| mint(a * u64::from(e) + b * p);
        let counts = QuotientSums::from_fn(n, mint);
        let sums = QuotientSums::from_fn(n, |v| mint(v * (v + 1) / 2));
        let [counts, sums] = [counts, sums].map(|table| {
            let over_primes = table.clone().over_primes_by_log();
            assert_eq!(over_primes, table.over_primes(), "{n}");
            over_primes
        });
        let at_primes = QuotientSums::from_fn(n, |v| a * counts.at(v) + b * sums.at(v));
        let value = |k: u64| -> ModInt<P> {
            let factors = factorize(k);
            let exponent = |p| factors.iter().filter(|&&q| q == p).count() as u32;
            BTreeSet::from_iter(&factors).into_iter().map(|&p| at_power(p, exponent(p))).product()
        };
        let expected = if n <= 300 {
            (1..=n).map(value).sum()
        } else {
            at_primes.multiplicative_sum(at_power)
        };
        assert_eq!(at_primes.multiplicative_sum_by_exp(at_power), expected, "{n}");
    }
    let mut random = Rng::new(2);
    let at_powers = [3u64, 5, 7, 11].into_iter().flat_map(|p| (4..=6).map(move |k| p.pow(k)));
    let large: Vec<_> =
        at_powers.flat_map(|n| [n - 1, n]).chain(random.vec(20, 1..2_000_000)).collect();
    for n in (1..=130).chain(large) {
        check::<5>(n, &mut random);
        check::<998_244_353>(n, &mut random);
    }
}
