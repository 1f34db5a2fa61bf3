//! Each function against trial and error, and at the top of its range.

use algo_number::*;
use algo_random::{Random, Rng};

const LARGEST_PRIME: u64 = u64::MAX - 58;

fn by_trial(n: u64) -> bool {
    n > 1 && (2..).take_while(|d| d * d <= n).all(|d| n % d != 0)
}

#[test]
fn euclid_on_small_numbers() {
    for (a, b) in (0..40).flat_map(|a| (0..40).map(move |b| (a, b))) {
        assert_eq!(gcd(a, b), (1..=a.max(b)).rfind(|d| a % d == 0 && b % d == 0).unwrap_or(0));
        assert_eq!(lcm(a, b), (1..=a * b).find(|m| m % a == 0 && m % b == 0).unwrap_or(0));
        if b > 0 {
            assert_eq!(inv_mod(a, b), (0..b).find(|x| a * x % b == 1 % b));
        }
    }
}

#[test]
fn euclid_and_powers_on_large_numbers() {
    let mut values = vec![0, 1, 2, 3, 1 << 63, LARGEST_PRIME, u64::MAX - 1, u64::MAX];
    values.extend(Rng::new(1).vec::<u64>(30, ..));
    for (a, b) in values.iter().flat_map(|&a| values.iter().map(move |&b| (a, b))) {
        let (divisor, x, y) = extended_gcd(a, b);
        assert_eq!(divisor, gcd(a, b));
        assert_eq!(i128::from(a) * i128::from(x) + i128::from(b) * i128::from(y), divisor.into());
        if b > 0 {
            assert_eq!(inv_mod(a, b).map(|x| mul_mod(a, x, b)), (divisor == 1).then(|| 1 % b));
            let power = (0..13).fold(1, |power, _| power * u128::from(a) % u128::from(b));
            assert_eq!((pow_mod(a, 13, b), pow_mod(a, 0, b)), (power as u64, 1 % b));
        }
    }
}

#[test]
fn chinese_remainder_finds_the_least_solution() {
    let mut random = Rng::new(2);
    for round in 0..1000 {
        let system: Vec<(i64, i64)> =
            (0..round % 4).map(|_| (random.range(-20..20), random.range(1..=12))).collect();
        let period = system.iter().fold(1, |period, &(_, m)| lcm(period, m));
        let solves = |&x: &i64| system.iter().all(|&(r, m)| (x - r) % m == 0);
        let expected = (0..period).find(solves).map(|x| (x, period));
        assert_eq!(crt(&system), expected);
    }
    let halves = [(1 << 32) - 1, (1 << 32) + 1, u64::MAX].map(|m| (m - 1, m));
    assert_eq!(crt(halves), Some((u64::MAX - 1, u64::MAX)));
    assert_eq!(crt([(i128::MIN, 10)]), Some((i128::MIN.rem_euclid(10), 10)));
}

#[test]
#[should_panic(expected = "use a wider type")]
fn a_period_must_fit_the_type_of_its_congruences() {
    crt([(0, 100_000i32), (0, 100_001)]);
}

#[test]
fn floor_sqrt_is_exact_around_squares() {
    let roots = Rng::new(3).vec::<u64>(5000, 1..1 << 32);
    for root in roots.into_iter().chain([1, 2, (1 << 32) - 1]) {
        let square = root * root;
        assert_eq!(
            [square - 1, square, square + 2 * root].map(|n| floor_root(n, 2)),
            [root - 1, root, root]
        );
    }
}

#[test]
fn floor_sum_is_the_sum_of_its_terms() {
    let mut random = Rng::new(4);
    for _ in 0..3000 {
        let (n, top) = (random.range(0..30), *random.pick(&[1, 20, u32::MAX]));
        let (m, reach) = (random.range(1..=top), *random.pick(&[30, i64::MAX]));
        let (a, b) = (random.range(-reach..=reach), random.range(-reach..=reach));
        let term = |i: u32| (i128::from(a) * i128::from(i) + i128::from(b)).div_euclid(m.into());
        assert_eq!(floor_sum(n, m, a, b), (0..n).map(term).sum());
    }
    let (top, n) = (u32::MAX, i128::from(u32::MAX));
    assert_eq!(floor_sum(top, 1, i64::MIN, i64::MIN), i128::from(i64::MIN) * (n * (n + 1) / 2));
    assert_eq!(floor_sum(top, top, n as i64 - 1, n as i64 - 1), n * (n - 1) / 2);
}

#[test]
fn sieve_test_and_count_agree_with_trial_division() {
    let all: Vec<u64> = (0..140_000).filter(|&n| by_trial(n)).collect();
    assert!((0..140_000).filter(|&n| is_prime(n)).eq(all.iter().copied()));
    for limit in (0..400).chain(65_535..65_541).chain([139_999]) {
        let expected = &all[..all.partition_point(|&p| p <= limit)];
        assert!(primes(limit).eq(expected.iter().copied()));
        assert_eq!(count_primes(limit), expected.len() as u64);
    }
    assert_eq!(count_primes(1_000_000_000), 50_847_534);
    assert!(primes(u64::MAX).take(all.len()).eq(all));
}

#[test]
fn the_wheel_agrees_with_a_plain_sieve_however_it_is_walked() {
    // Past the limit from which patterns are copied, and over many segments.
    let mut is_composite = vec![false; 9_000_000];
    for p in 2..3000 {
        if !is_composite[p] {
            is_composite[p * p..].iter_mut().step_by(p).for_each(|it| *it = true);
        }
    }
    let all: Vec<usize> = (2..is_composite.len()).filter(|&n| !is_composite[n]).collect();
    for limit in [0, 2, 6, 7, 239, 241, 5000, 983_039, 983_040, 983_063, 8_999_999] {
        let expected = &all[..all.partition_point(|&p| p <= limit)];
        assert!(primes(limit).eq(expected.iter().copied()), "{limit}");
        for (first, step) in [(0, 2), (2, 27), (3, 64), (52, 70_000)] {
            let chosen = expected.iter().copied().skip(first);
            assert_eq!(primes(limit).skip(first).count(), chosen.len());
            assert!(primes(limit).skip(first).step_by(step).eq(chosen.step_by(step)));
        }
    }
}

#[test]
fn the_lucas_test_agrees_with_miller_rabin_to_twelve_bases() {
    let passes = |n: u64, base: u64| {
        let twos = (n - 1).trailing_zeros();
        let power = |halvings: u32| pow_mod(base, (n - 1) >> halvings, n);
        power(twos) == 1 || (1..=twos).any(|halvings| power(halvings) == n - 1)
    };
    let by_bases = |n: u64| primes(37).all(|base| passes(n, base));
    let (mut random, mut liars) = (Rng::new(1), 0);
    for bits in (33..=64).cycle().take(3000) {
        let n = random.next_u64() >> (64 - bits) | 1 << (bits - 1) | 1;
        assert_eq!(is_prime(n), by_bases(n), "{n}");
    }
    // Many of these products pass base 2.
    for p in (1 << 16..1 << 17).chain(2_000_000_000..2_000_020_000).filter(|&p| is_prime(p)) {
        for n in [p * (2 * p - 1), p * (4 * p - 3)] {
            liars += usize::from(passes(n, 2));
            assert!(!is_prime(n), "{n}");
        }
    }
    assert!(liars > 100 && !is_prime((1093u64 * 3511).pow(2)) && is_prime((1u64 << 61) - 1));
}

#[test]
fn strong_pseudoprimes_are_composite() {
    // The least composites that pass the first 1, 2, 3, ... prime bases, and one for 2, 7 and 61.
    let liars = [2047u64, 1373653, 25326001, 3215031751, 2152302898747, 3474749660383];
    for n in liars.into_iter().chain([341550071728321, 3825123056546413051, 4759123141]) {
        assert!(!is_prime(n), "{n}");
    }
    assert!((u64::MAX - 80..=u64::MAX).filter(|&n| is_prime(n)).eq([LARGEST_PRIME]));
    assert!(((1 << 32) - 100..(1 << 32) + 100).all(|n| is_prime(n) == by_trial(n)));
}

#[test]
fn factorize_undoes_multiplication() {
    let mut random = Rng::new(5);
    for round in 0..1500 {
        let bits = if round < 5 { 32 } else { random.range(2..if round < 300 { 27 } else { 20 }) };
        let (mut factors, mut n, mut prime) = (Vec::new(), 1u64, 0);
        for _ in 0..random.range(2..7) {
            if prime == 0 || random.chance(2, 3) {
                prime = (2..=random.range(2..1 << bits)).rfind(|&p| by_trial(p)).unwrap();
            }
            if let Some(product) = n.checked_mul(prime) {
                factors.push(prime);
                n = product;
            }
        }
        factors.sort();
        assert_eq!(factorize(n), factors);
    }
    let small: Vec<u64> = primes(400).collect();
    for (i, &p) in small.iter().enumerate() {
        assert_eq!(factorize(p.pow(7)), [p; 7]);
        assert!(small[i..].iter().all(|&q| factorize(p * q) == [p, q]));
    }
    assert_eq!(factorize(1), []);
    assert_eq!(factorize(LARGEST_PRIME), [LARGEST_PRIME]);
    assert_eq!(factorize(4_294_967_291u64 * 4_294_967_291), [4_294_967_291; 2]);
    assert_eq!(factorize(u64::MAX), [3, 5, 17, 257, 641, 65537, 6700417]);
}

#[test]
fn divisors_and_totients() {
    for n in 1..400 {
        assert!((1..=n).filter(|d| n % d == 0).eq(divisors(n)));
        assert_eq!(totient(n), (1..=n).filter(|&k| gcd(n, k) == 1).count() as u64);
    }
    assert_eq!(divisors(u64::MAX).into_iter().map(totient).sum::<u64>(), u64::MAX);
}

#[test]
fn jacobi_symbols_follow_eulers_criterion_on_each_factor() {
    let mut random = Rng::new(5);
    let large = random.vec(100, 0..u64::MAX / 2).into_iter().map(|half| 2 * half + 1);
    for modulus in (1..200).step_by(2).chain(large) {
        let factors = factorize(modulus);
        for value in (0..30).chain(random.vec(30, 0..u64::MAX)) {
            let legendre = |&prime: &u64| match pow_mod(value, prime / 2, prime) {
                power @ (0 | 1) => power as i32,
                _ => -1,
            };
            assert_eq!(jacobi_symbol(value, modulus), factors.iter().map(legendre).product());
        }
    }
}

#[test]
fn square_roots_are_the_least() {
    for prime in primes(260) {
        for value in 0..prime + 2 {
            assert_eq!(sqrt_mod(value, prime), (0..prime).find(|x| x * x % prime == value % prime));
        }
    }
    for prime in [998_244_353, 0xffff_ffff_0000_0001, LARGEST_PRIME] {
        for root in Rng::new(6).vec(50, 0..=prime / 2) {
            assert_eq!(sqrt_mod(mul_mod(root, root, prime), prime), Some(root));
        }
    }
}

#[test]
fn discrete_logs_are_the_least() {
    let mut random = Rng::new(7);
    let small = (1..20).flat_map(|m| (0..m * m).map(move |pair| (pair / m, pair % m, m)));
    let larger = (0..1500).map(|_| {
        let modulus = random.range(1..600) * random.pick(&[1, 1, 4, 27]);
        (random.range(0..modulus), random.range(0..modulus), modulus)
    });
    for (base, target, m) in small.chain(larger) {
        let powers = std::iter::successors(Some(1 % m), |x| Some(x * base % m));
        let expected = powers.take(m as usize).position(|power| power == target);
        assert_eq!(discrete_log(base, target, m), expected.map(|k| k as u64));
    }
    // 3 generates the units modulo this prime.
    assert_eq!(discrete_log(3, 332_748_118, 998_244_353), Some(998_244_351));
}
