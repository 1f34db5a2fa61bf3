// Accepts any edges, in either direction, that share no vertex and are as many as the answer's.

use algo::check::{checker, fail, require};
use std::collections::HashSet;

fn main() {
    checker(|input, output, answer| {
        let (n, m): (usize, usize) = (input.read(), input.read());
        let edges: HashSet<(usize, usize)> = (0..m).map(|_| (input.read(), input.read())).collect();
        let (len, best): (usize, usize) = (output.read_in(0..=n), answer.read());
        let ends = output.vec_in(2 * len, 0..n);
        require(ends.iter().collect::<HashSet<_>>().len() == ends.len(), "a vertex is used twice");
        for pair in ends.chunks(2) {
            let is_edge =
                edges.contains(&(pair[0], pair[1])) || edges.contains(&(pair[1], pair[0]));
            require(is_edge, format_args!("{pair:?} is not an edge"));
        }
        if len > best {
            fail("the matching is larger than the answer's");
        }
        require(len == best, format_args!("the matching has {len} edges, but one has {best}"));
    });
}
