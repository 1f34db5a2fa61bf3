// Accepts any path without repeats that costs what it claims, and as little as the answer's.

use algo::check::{checker, fail, reject, require};
use std::collections::{HashMap, HashSet};

fn main() {
    checker(|input, output, answer| {
        let (n, m, source, target): (usize, usize, usize, usize) =
            (input.read(), input.read(), input.read(), input.read());
        let costs: HashMap<(usize, usize), i64> =
            (0..m).map(|_| ((input.read(), input.read()), input.read())).collect();
        let (claimed, best): (i64, i64) = (output.read(), answer.read());
        if claimed == -1 {
            return require(best == -1, "there is a path");
        }
        let (mut at, mut total, mut seen) = (source, 0, HashSet::from([source]));
        for _ in 0..output.read_in(1..n) {
            let (from, to) = (output.read(), output.read());
            let Some(cost) = costs.get(&(from, to)).filter(|_| from == at) else {
                reject(format_args!("{from} {to} is not an edge that leaves {at}"));
            };
            require(seen.insert(to), format_args!("vertex {to} is repeated"));
            (at, total) = (to, total + cost);
        }
        require(at == target, format_args!("the path ends at {at}"));
        require(total == claimed, format_args!("the path costs {total}, not {claimed}"));
        if best == -1 || total < best {
            fail("the path is better than the answer");
        }
        require(total == best, format_args!("the path costs {total}, but one costs {best}"));
    });
}
