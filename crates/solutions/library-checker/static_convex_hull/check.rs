// Accepts the answer's corners, starting from any of them.

use algo::check::Tokens;
use algo::check::{checker, require};

fn corners(tokens: &mut Tokens, count: usize) -> Vec<(i64, i64)> {
    let mut corners: Vec<(i64, i64)> = (0..count).map(|_| (tokens.read(), tokens.read())).collect();
    let least = (0..count).min_by_key(|&i| corners[i]).unwrap_or(0);
    corners.rotate_left(least);
    corners
}

fn main() {
    checker(|input, output, answer| {
        for case in 1..=input.read::<usize>() {
            let (count, expected): (usize, usize) = (output.read(), answer.read());
            require(
                count == expected,
                format_args!("case {case}: {count} corners, not {expected}"),
            );
            let same = corners(output, count) == corners(answer, count);
            require(same, format_args!("case {case}: these are not the corners in order"));
        }
    });
}
