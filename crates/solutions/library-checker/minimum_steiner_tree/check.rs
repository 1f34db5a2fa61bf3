// Accepts any edges that connect the terminals and weigh what the answer's do.

use algo::check::{checker, require};
use algo::structures::UnionFind;

fn main() {
    checker(|input, output, answer| {
        let (n, m): (usize, usize) = (input.read(), input.read());
        let edges: Vec<(usize, usize, u64)> =
            (0..m).map(|_| (input.read(), input.read(), input.read())).collect();
        let (claimed, count, mut sets, mut total) =
            (output.read::<u64>(), output.read(), UnionFind::new(n), 0);
        for (u, v, weight) in output.vec_in(count, 0..m).into_iter().map(|id| edges[id]) {
            sets.union(u, v);
            total += weight;
        }
        let terminals = input.read();
        require(
            input.vec(terminals).windows(2).all(|pair| sets.same(pair[0], pair[1])),
            "the terminals are not connected",
        );
        require(
            total == claimed && total == answer.read(),
            format_args!("the edges weigh {total}"),
        );
    });
}
