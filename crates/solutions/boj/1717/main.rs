// Disjoint sets: a union-find on the n + 1 elements 0 to n. O(n + m α(n)).

use algo::io::{Input, Output};
use algo::structures::UnionFind;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read::<(usize, usize)>();
    let mut sets = UnionFind::new(n + 1);
    for _ in 0..m {
        match input.read::<(u8, usize, usize)>() {
            (0, a, b) => _ = sets.union(a, b),
            (_, a, b) => out.line(if sets.same(a, b) { "YES" } else { "NO" }),
        }
    }
}
