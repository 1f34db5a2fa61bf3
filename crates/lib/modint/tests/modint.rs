//! Modular arithmetic against `i128`.

use algo_algebra::{One, Ring, Zero};
use algo_io::{Input, Output};
use algo_modint::*;
use algo_random::{Random, Rng};

fn agrees_with_wide_integers<M: Modulus>() {
    let m = i128::from(Modular::<M>::modulus());
    let same = |found: Modular<M>, expected: i128| {
        assert_eq!(i128::from(found.val()), expected.rem_euclid(m), "modulo {m}");
    };
    let mut values = vec![0, 1, -1, 2, m - 1, m, m + 1, m / 2, i64::MIN.into(), i64::MAX.into()];
    values.extend(Rng::new(1).vec::<i128>(20, -(1 << 40)..1 << 40));
    for &a in &values {
        let x = Modular::<M>::new(a);
        same(-x, -a);
        same(Modular::raw(a.rem_euclid(m) as u32), a);
        same(a.to_string().parse().unwrap(), a);
        same(Input::new(a.to_string().as_bytes()).read(), a);
        same(Modular::from_count(a as usize), a as usize as i128);
        for exponent in 0..6 {
            same(x.pow(exponent), (0..exponent).fold(1, |power, _| power * a % m));
        }
        let coprime = algo_number::gcd(x.val().into(), m as u64) == 1;
        assert_eq!(x.checked_inv().map(|inverse| inverse * x), coprime.then(Modular::one));
        for &b in &values {
            let y = Modular::new(b);
            same(x + y, a + b);
            same(x - b, a - b);
            same(x * y, a * b);
            same(x.plus_products((x, y), (y, y)), a + a * b % m + b * b % m);
            if coprime {
                same(y / x * x, b);
            }
        }
    }
    let residues: Vec<Modular<M>> = values.iter().map(|&value| Modular::new(value)).collect();
    same(residues.iter().sum(), values.iter().sum());
    same(residues[10..].iter().product(), values[10..].iter().fold(1, |all, x| all * x % m));
    same(Modular::new(u64::MAX), u64::MAX.into());
    same(Modular::new(i128::MIN), i128::MIN);
    same(Modular::new(u128::MAX), (u128::MAX % m as u128) as i128);
    same(Modular::zero(), 0);
}

#[test]
fn fixed_moduli() {
    agrees_with_wide_integers::<Fixed<1>>();
    agrees_with_wide_integers::<Fixed<2>>();
    agrees_with_wide_integers::<Fixed<998_244_353>>();
    agrees_with_wide_integers::<Fixed<1_000_000_000>>();
    agrees_with_wide_integers::<Fixed<{ u32::MAX }>>();
    assert_eq!(Mod1000000007::new(5).pow(1_000_000_006 << 30).val(), 1);
}

#[test]
fn runtime_moduli_are_kept_apart() {
    Modular::<Runtime<1>>::set_modulus(5);
    let edges = [1, 2, 3, 1 << 31, (1 << 31) + 1, u32::MAX];
    for modulus in edges.into_iter().chain(Rng::new(2).vec(10, 1..)) {
        RuntimeModInt::set_modulus(modulus);
        agrees_with_wide_integers::<Runtime<0>>();
    }
    assert_eq!(Modular::<Runtime<1>>::new(7).val(), 2);
}

#[test]
fn residues_print_as_numbers() {
    let (x, mut printed) = (ModInt::<100>::new(-1), Vec::new());
    Output::new(&mut printed).line(x);
    assert_eq!((printed.as_slice(), format!("{x} {x:?}").as_str()), (&b"99\n"[..], "99 99"));
}

#[test]
fn binomials_are_pascals_triangle() {
    for limit in [0, 1, 30] {
        let table = Factorials::<Modular<Fixed<31>>>::up_to(limit);
        let mut row = vec![1u64];
        for n in 0..=limit {
            row.push(0);
            assert!((0..=n + 1).all(|k| table.binomial(n, k) == Modular::new(row[k])));
            assert_eq!(table.factorial(n), (1..=n).product());
            assert_eq!((table.factorial(n) * table.inverse_factorial(n)).val(), 1);
            (1..=n + 1).rev().for_each(|k| row[k] += row[k - 1]);
        }
    }
}

#[test]
#[should_panic(expected = "no inverse")]
fn dividing_by_a_zero_divisor_panics() {
    let _ = ModInt::<6>::new(4) / 2;
}

#[test]
#[should_panic(expected = "call set_modulus first")]
fn an_unset_modulus_panics() {
    Modular::<Runtime<3>>::new(1);
}
