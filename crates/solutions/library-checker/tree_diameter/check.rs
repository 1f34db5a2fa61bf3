// Accepts any path without repeats that weighs what it claims, and as much as the answer's.

use algo::check::{checker, fail, reject, require};
use std::collections::{HashMap, HashSet};

fn main() {
    checker(|input, output, answer| {
        let n: usize = input.read();
        let mut weights = HashMap::new();
        for _ in 1..n {
            let (a, b): (usize, usize) = (input.read(), input.read());
            weights.insert((a.min(b), a.max(b)), input.read::<u64>());
        }
        let (claimed, len): (u64, usize) = (output.read(), output.read_in(1..=n));
        let path = output.vec_in(len, 0..n);
        require(path.iter().collect::<HashSet<_>>().len() == len, "a vertex is repeated");
        let mut total = 0;
        for (&a, &b) in path.iter().zip(&path[1..]) {
            let Some(weight) = weights.get(&(a.min(b), a.max(b))) else {
                reject(format_args!("{a} and {b} are not adjacent"));
            };
            total += weight;
        }
        require(total == claimed, format_args!("the path weighs {total}, not {claimed}"));
        let best: u64 = answer.read();
        if total > best {
            fail("the path is heavier than the answer's");
        }
        require(total == best, format_args!("the path weighs {total}, but one weighs {best}"));
    });
}
