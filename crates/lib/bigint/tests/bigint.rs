//! Big integers against `i128`, and against arithmetic done digit by digit.

use algo_bigint::BigInt;
use algo_io::{Input, Output};
use algo_random::{Random, Rng};

#[test]
fn small_numbers_behave_as_i128_does() {
    let mut random = Rng::new(1);
    let mut values = vec![0, i128::MIN, i128::MAX];
    for power in [0, 1, 8, 9, 10, 18, 19, 27, 36].map(|digits| 10i128.pow(digits)) {
        values.extend([power, power - 1, -power, -power - 1, random.range(-power..power)]);
    }
    for &a in &values {
        let (x, text, mut printed) = (BigInt::from(a), a.to_string(), Vec::new());
        Output::new(&mut printed).print(&x);
        assert_eq!((x.to_string(), printed), (text.clone(), text.clone().into_bytes()));
        assert_eq!(format!("{x:+012?}"), format!("{a:+012}"));
        assert_eq!(Input::new(text.as_bytes()).read::<BigInt>(), x);
        assert_eq!([(-&x).to_i128(), x.abs().to_i128()], [a.checked_neg(), a.checked_abs()]);
        assert!((0..5).all(|exponent| x.pow(exponent).to_i128() == a.checked_pow(exponent)));
        for &b in &values {
            let y = BigInt::from(b);
            let same = |found: BigInt, expected: Option<i128>| match expected {
                Some(expected) => assert_eq!(found, expected.into(), "{a} and {b}"),
                None => assert_eq!(found.to_i128(), None),
            };
            assert_eq!(x.cmp(&y), a.cmp(&b));
            same(&x + &y, a.checked_add(b));
            same(x.clone() - &y, a.checked_sub(b));
            same(&x * y.clone(), a.checked_mul(b));
            if b != 0 {
                same(&x / &y, a.checked_div(b));
                same(&x % &y, Some(a.wrapping_rem(b)));
            }
        }
    }
}

#[test]
fn only_decimal_integers_parse() {
    for text in ["", "-", "+", "--1", "+-1", "1_0", " 1", "1.0", "٣"] {
        assert!(text.parse::<BigInt>().is_err(), "{text:?}");
    }
    for text in ["-0", "+0", "-0000000000000", "+0000000000012", "-007"] {
        assert_eq!(text.parse(), Ok(BigInt::from(text.parse::<i32>().unwrap())));
    }
}

/// A positive number whose runs of nines and zeros make carries travel, and guesses go wrong.
fn digits(random: &mut Rng, len: usize) -> String {
    let mut text = random.string(1, "1159");
    while text.len() < len {
        let (run, alphabet) = (random.range(1..=len), *random.pick(&["0", "9", "0123456789"]));
        text += &random.string(run, alphabet);
    }
    text[..len].to_owned()
}

#[test]
fn products_are_those_of_long_multiplication() {
    let mut random = Rng::new(2);
    for _ in 0..25 {
        let [a, b] = [random.range(1..600), random.range(1..600)].map(|n| digits(&mut random, n));
        let mut columns = vec![0u32; a.len() + b.len()];
        for (i, x) in a.bytes().enumerate() {
            for (j, y) in b.bytes().enumerate() {
                columns[i + j + 1] += u32::from((x - b'0') * (y - b'0'));
            }
        }
        (1..columns.len()).rev().for_each(|i| columns[i - 1] += columns[i] / 10);
        let expected: String = columns.iter().map(|column| (column % 10).to_string()).collect();
        let mut product: BigInt = a.parse().unwrap();
        product *= b.parse::<BigInt>().unwrap();
        assert_eq!(product.to_string(), expected.trim_start_matches('0'));
    }
}

#[test]
fn division_undoes_multiplication() {
    let mut random = Rng::new(3);
    for round in 0..400 {
        let longest = if round < 40 { 2500 } else { 60 };
        let [quotient, divisor] = [random.range(1..longest), random.range(1..longest)]
            .map(|len| digits(&mut random, len).parse::<BigInt>().unwrap());
        for rest in [BigInt::default(), &divisor / BigInt::from(3), &divisor - BigInt::from(1)] {
            assert_eq!((&quotient * &divisor + &rest).div_rem(&divisor), (quotient.clone(), rest));
        }
    }
}

#[test]
#[should_panic(expected = "divide by zero")]
fn dividing_by_zero_panics() {
    let _ = BigInt::from(1) / BigInt::default();
}
