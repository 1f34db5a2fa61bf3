// Accepts any proper colouring with as few colours as the answer's.

use algo::check::{checker, require};
use std::collections::HashSet;

fn main() {
    checker(|input, output, answer| {
        let (m, count) = (input.vec::<usize>(3)[2], output.read::<usize>());
        require(count == answer.read(), "the number of colours is wrong");
        let mut used = HashSet::new();
        for colour in output.vec_in(m, 0..count) {
            for side in 0..2 {
                require(
                    used.insert((side, input.read::<usize>(), colour)),
                    format_args!("two edges at a vertex have colour {colour}"),
                );
            }
        }
    });
}
