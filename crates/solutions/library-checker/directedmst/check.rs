// Accepts any tree from the root that is as light as the answer's.

use algo::check::{checker, require};
use algo::structures::UnionFind;
use std::collections::HashMap;

fn main() {
    checker(|input, output, answer| {
        let (n, m, root): (usize, usize, usize) = (input.read(), input.read(), input.read());
        let weights: HashMap<(usize, usize), u64> =
            (0..m).map(|_| ((input.read(), input.read()), input.read())).collect();
        let (claimed, mut trees, mut total) = (output.read::<u64>(), UnionFind::new(n), 0);
        for (vertex, parent) in
            output.vec_in(n, 0..n).into_iter().enumerate().filter(|&pair| pair != (root, root))
        {
            let fits = vertex != root
                && weights.contains_key(&(parent, vertex))
                && trees.union(parent, vertex);
            require(fits, format_args!("{parent} cannot be the parent of {vertex}"));
            total += weights[&(parent, vertex)];
        }
        require(
            total == claimed && total == answer.read(),
            format_args!("the tree weighs {total}"),
        );
    });
}
