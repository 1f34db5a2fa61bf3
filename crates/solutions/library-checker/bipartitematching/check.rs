// Accepts any edges that share no vertex and are as many as the answer's.

use algo::check::{checker, fail, require};
use std::collections::HashSet;

fn main() {
    checker(|input, output, answer| {
        let (_, _, m): (usize, usize, usize) = (input.read(), input.read(), input.read());
        let edges: HashSet<(usize, usize)> = (0..m).map(|_| (input.read(), input.read())).collect();
        let (len, best): (usize, usize) = (output.read(), answer.read());
        let (mut lefts, mut rights) = (HashSet::new(), HashSet::new());
        for _ in 0..len {
            let (a, b) = (output.read(), output.read());
            require(edges.contains(&(a, b)), format_args!("{a} {b} is not an edge"));
            require(
                lefts.insert(a) && rights.insert(b),
                format_args!("an end of {a} {b} is taken"),
            );
        }
        if len > best {
            fail("the matching is larger than the answer's");
        }
        require(len == best, format_args!("{len} pairs are matched, but {best} can be"));
    });
}
