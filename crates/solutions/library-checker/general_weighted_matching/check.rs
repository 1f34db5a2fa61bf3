// Accepts any matching that is as heavy as the answer's.

use algo::check::{checker, require};
use std::collections::HashSet;

fn main() {
    checker(|input, output, answer| {
        let (n, m): (usize, usize) = (input.read(), input.read());
        let mut weights = vec![vec![0u64; n]; n];
        for _ in 0..m {
            let (u, v, weight): (usize, usize, u64) = (input.read(), input.read(), input.read());
            (weights[u][v], weights[v][u]) = (weight, weight);
        }
        let (count, claimed, mut used, mut total) =
            (output.read_in(0..=n), output.read::<u64>(), HashSet::new(), 0);
        for pair in output.vec_in(2 * count, 0..n).chunks(2) {
            require(
                weights[pair[0]][pair[1]] > 0 && used.insert(pair[0]) && used.insert(pair[1]),
                format_args!("{pair:?} cannot be matched"),
            );
            total += weights[pair[0]][pair[1]];
        }
        require(
            total == claimed && total == answer.vec::<u64>(2)[1],
            format_args!("the matching weighs {total}"),
        );
    });
}
