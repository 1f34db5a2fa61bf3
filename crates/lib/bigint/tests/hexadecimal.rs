//! Hexadecimal integers against `i128`, and against decimal ones.

use algo_bigint::{BigInt, HexInt};
use algo_random::{Random, Rng};

fn decimal(x: &HexInt) -> BigInt {
    x.to_string()
        .chars()
        .fold(BigInt::default(), |sum, digit| sum * 16 + digit.to_digit(16).unwrap())
}

#[test]
fn text_and_arithmetic() {
    let mut random = Rng::new(1);
    for bits in 0..126 {
        let x: i128 = random.range(-1 << bits..=1 << bits);
        let text = format!("{}{:X}", if x < 0 { "-" } else { "" }, x.abs());
        assert_eq!(
            (HexInt::from(x).to_string(), text.to_lowercase().parse()),
            (text, Ok(HexInt::from(x)))
        );
    }
    assert!(["", "-", "G", "0x1", "@", "é"].iter().all(|text| text.parse::<HexInt>().is_err()));
    for (n, m) in [(9, 3), (60, 20), (900, 400)] {
        let [a, b] =
            [n, m].map(|len| (random.string(len, "0F9A") + "1").parse::<HexInt>().unwrap());
        let (x, y) = (decimal(&a), decimal(&b));
        assert_eq!(
            [&a + &b, &a * &b, &a / &b, &a % &b].map(|it| decimal(&it)),
            [&x + &y, &x * &y, &x / &y, &x % &y]
        );
    }
}
