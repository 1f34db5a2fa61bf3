// Accepts any spanning tree that is as short as the answer's.

use algo::check::{checker, require};
use algo::structures::UnionFind;

fn main() {
    checker(|input, output, answer| {
        let n: usize = input.read();
        let points: Vec<(u64, u64)> = (0..n).map(|_| (input.read(), input.read())).collect();
        let (claimed, mut trees, mut total) = (output.read::<u64>(), UnionFind::new(n), 0);
        for ends in output.vec_in(2 * (n - 1), 0..n).chunks(2) {
            require(trees.union(ends[0], ends[1]), "the edges close a cycle");
            let (a, b) = (points[ends[0]], points[ends[1]]);
            total += a.0.abs_diff(b.0) + a.1.abs_diff(b.1);
        }
        require(
            total == claimed && total == answer.read(),
            format_args!("the tree's length is {total}"),
        );
    });
}
