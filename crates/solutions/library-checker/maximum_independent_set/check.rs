// Accepts any independent set of the answer's size.

use algo::check::{checker, require};
use std::collections::HashSet;

fn main() {
    checker(|input, output, answer| {
        let (n, m, len): (usize, usize, usize) = (input.read(), input.read(), output.read());
        let chosen: HashSet<usize> = output.vec_in(len, 0..n).into_iter().collect();
        require(chosen.len() == len && len == answer.read(), "the size is wrong");
        for ends in input.vec::<usize>(2 * m).chunks(2) {
            require(
                ends.iter().any(|end| !chosen.contains(end)),
                format_args!("{ends:?} are adjacent"),
            );
        }
    });
}
