// Accepts the expected divisor, times any unit.

use algo::check::{checker, require};

fn main() {
    checker(|input, output, answer| {
        for _ in 0..input.read::<usize>() {
            let (re, im): (i64, i64) = (answer.read(), answer.read());
            let turns = [(re, im), (-im, re), (-re, -im), (im, -re)];
            require(
                turns.contains(&(output.read(), output.read())),
                format_args!("expected {re} {im}"),
            );
        }
    });
}
