// Accepts any spanning tree that weighs what it claims, and as little as the answer's.

use algo::check::{checker, fail, require};
use algo::structures::UnionFind;

fn main() {
    checker(|input, output, answer| {
        let (n, m): (usize, usize) = (input.read(), input.read());
        let edges: Vec<(usize, usize, u64)> =
            (0..m).map(|_| (input.read(), input.read(), input.read())).collect();
        let (claimed, best): (u64, u64) = (output.read(), answer.read());
        let (mut trees, mut total) = (UnionFind::new(n), 0);
        for id in output.vec_in(n - 1, 0..m) {
            let (a, b, weight) = edges[id];
            require(trees.union(a, b), format_args!("edge {id} closes a cycle"));
            total += weight;
        }
        require(total == claimed, format_args!("the tree weighs {total}, not {claimed}"));
        if total < best {
            fail("the tree is lighter than the answer's");
        }
        require(total == best, format_args!("the tree weighs {total}, but one weighs {best}"));
    });
}
