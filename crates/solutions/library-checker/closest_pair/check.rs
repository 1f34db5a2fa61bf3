// Accepts any two points that are as close as the answer's.

use algo::check::Tokens;
use algo::check::{checker, require};

fn main() {
    checker(|input, output, answer| {
        for case in 1..=input.read::<usize>() {
            let n = input.read();
            let points: Vec<(i64, i64)> = (0..n).map(|_| (input.read(), input.read())).collect();
            let distance = |tokens: &mut Tokens| {
                let (i, j) = (tokens.read_in(0..n), tokens.read_in(0..n));
                require(i != j, format_args!("case {case}: point {i} is named twice"));
                (points[i].0 - points[j].0).pow(2) + (points[i].1 - points[j].1).pow(2)
            };
            let (found, least) = (distance(output), distance(answer));
            require(
                found == least,
                format_args!("case {case}: squared distance {found}, not {least}"),
            );
        }
    });
}
