// Accepts any perfect elimination order, or any cycle of four or more vertices without a chord.

use algo::check::{checker, require};
use std::collections::BTreeSet;

fn main() {
    checker(|input, output, answer| {
        let (n, m): (usize, usize) = (input.read(), input.read());
        let edges: Vec<(usize, usize)> = (0..m).map(|_| (input.read(), input.read())).collect();
        let verdict: String = output.read();
        require(verdict == answer.read::<String>(), "the verdict is wrong");
        let (len, mut places) =
            (if verdict == "YES" { n } else { output.read_in(4..n + 1) }, vec![None; n]);
        for (place, vertex) in output.vec_in(len, 0..n).into_iter().enumerate() {
            require(places[vertex].replace(place).is_none(), "a vertex is repeated");
        }
        let within: BTreeSet<_> = edges
            .iter()
            .filter_map(|&(a, b)| places[a].zip(places[b]))
            .map(|(a, b)| (a.min(b), a.max(b)))
            .collect();
        if verdict == "NO" {
            require(
                within.len() == len && within.iter().all(|(a, b)| b - a == 1 || b - a == len - 1),
                "that is no cycle, or has a chord",
            );
            return;
        }
        for place in 0..n {
            let later: Vec<_> =
                within.range((place, 0)..(place + 1, 0)).map(|edge| edge.1).collect();
            require(
                later.iter().skip(1).all(|&other| within.contains(&(later[0], other))),
                "later neighbours are not adjacent",
            );
        }
    });
}
