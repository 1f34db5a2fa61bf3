// Accepts any closed walk that repeats no edge, one edge a word, or -1 where the answer has it.

use algo::check::{checker, fail, require};
use std::collections::HashSet;

fn main() {
    checker(|input, output, answer| {
        let (_, m): (usize, usize) = (input.read(), input.read());
        let edges: Vec<(usize, usize)> = (0..m).map(|_| (input.read(), input.read())).collect();
        let (len, acyclic) = (output.read_in(-1..=m as i64), answer.read::<i64>() == -1);
        if len == -1 {
            return require(acyclic, "there is a cycle");
        }
        require(len >= 2, "a cycle has at least two edges");
        let cycle = output.vec_in(len as usize, 0..m);
        require(cycle.iter().collect::<HashSet<_>>().len() == cycle.len(), "an edge is repeated");
        for (&a, &b) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
            require(edges[a].1 == edges[b].0, format_args!("edge {b} does not follow edge {a}"));
        }
        if acyclic {
            fail("the answer has no cycle");
        }
    });
}
