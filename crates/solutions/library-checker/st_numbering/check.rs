// Accepts any numbering in which only s lacks a lower neighbour and only t a higher one.

use algo::check::{checker, require};
use std::collections::HashSet;

fn main() {
    checker(|input, output, answer| {
        for _ in 0..input.read() {
            let (n, m, s, t): (usize, usize, usize, usize) =
                (input.read(), input.read(), input.read(), input.read());
            let (ends, verdict) = (input.vec::<usize>(2 * m), output.read::<String>());
            require(verdict == answer.read::<String>(), "the verdict is wrong");
            if verdict == "Yes" {
                let (places, mut sides) = (output.vec_in(n, 0..n), vec![[false; 2]; n]);
                require(places.iter().collect::<HashSet<_>>().len() == n, "a number is repeated");
                for (a, b) in
                    ends.chunks(2).flat_map(|edge| [(edge[0], edge[1]), (edge[1], edge[0])])
                {
                    sides[a][usize::from(places[b] > places[a])] = true;
                }
                require(
                    (0..n).all(|v| sides[v] == [v != s, v != t]),
                    "a vertex is on no path from s to t",
                );
                answer.vec::<usize>(n);
            }
        }
    });
}
