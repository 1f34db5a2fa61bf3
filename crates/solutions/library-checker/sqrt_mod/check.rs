// Accepts either root, and -1 just where the answer has it.

use algo::check::{checker, require};

fn main() {
    checker(|input, output, answer| {
        for _ in 0..input.read::<usize>() {
            let (value, prime): (i64, i64) = (input.read(), input.read());
            let (root, expected): (i64, i64) = (output.read_in(-1..prime), answer.read());
            if root == -1 {
                require(expected == -1, format_args!("{value} has a root modulo {prime}"));
            } else {
                require(
                    root * root % prime == value,
                    format_args!("{root}² is not {value} modulo {prime}"),
                );
            }
        }
    });
}
