// Accepts any root, and -1 just where Euler's criterion denies one.

use algo::check::{checker, require};
use algo::number::{gcd, pow_mod};

fn main() {
    checker(|input, output, _answer| {
        for _ in 0..input.read::<usize>() {
            let (k, value, prime): (u64, u64, u64) = (input.read(), input.read(), input.read());
            let is_right = match u64::try_from(output.read_in(-1..prime as i64)) {
                Ok(root) => pow_mod(root, k, prime) == value,
                Err(_) if k == 0 => value != 1,
                Err(_) => value != 0 && pow_mod(value, (prime - 1) / gcd(k, prime - 1), prime) != 1,
            };
            require(is_right, format_args!("wrong for x^{k} = {value} modulo {prime}"));
        }
    });
}
