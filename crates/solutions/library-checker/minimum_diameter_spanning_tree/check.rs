// Accepts any spanning tree with the answer's diameter.

use algo::check::{checker, require};
use algo::graph::Graph;
use algo::structures::UnionFind;
use algo::tree::diameter;

fn main() {
    checker(|input, output, answer| {
        let (n, m): (usize, usize) = (input.read(), input.read());
        let edges: Vec<(usize, usize, u64)> =
            (0..m).map(|_| (input.read(), input.read(), input.read())).collect();
        let (claimed, mut trees) = (output.read::<u64>(), UnionFind::new(n));
        let chosen: Vec<_> = output.vec_in(n - 1, 0..m).into_iter().map(|id| edges[id]).collect();
        require(chosen.iter().all(|edge| trees.union(edge.0, edge.1)), "the edges close a cycle");
        let (length, _) = diameter(&Graph::undirected(n, chosen));
        require(
            length == claimed && length == answer.read(),
            format_args!("the tree's diameter is {length}"),
        );
    });
}
