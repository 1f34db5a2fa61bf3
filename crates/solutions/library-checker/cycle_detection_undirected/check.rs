// Accepts any cycle that repeats nothing, or -1 where the answer has it.

use algo::check::{checker, require};
use std::collections::HashSet;

fn main() {
    checker(|input, output, answer| {
        let (n, m): (usize, usize) = (input.read(), input.read());
        let mut unused: Vec<Option<(usize, usize)>> =
            (0..m).map(|_| Some((input.read(), input.read()))).collect();
        let len: i64 = output.read_in(-1..=n as i64);
        require(len != 0 && (len == -1) == (answer.read::<i64>() == -1), "the verdict is wrong");
        let vertices = output.vec_in(len.max(0) as usize, 0..n);
        require(
            vertices.iter().collect::<HashSet<_>>().len() == vertices.len(),
            "a vertex is repeated",
        );
        for (&a, &b) in vertices.iter().zip(vertices.iter().cycle().skip(1)) {
            require(
                [Some((a, b)), Some((b, a))].contains(&unused[output.read_in(0..m)].take()),
                format_args!("that is no new edge from {a} to {b}"),
            );
        }
    });
}
