// Unionfind: disjoint sets, joined by size and with their paths shortened. O(N + Q α(N)).

use algo::io::{Input, Output};
use algo::structures::UnionFind;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let mut sets = UnionFind::new(n);
    for _ in 0..q {
        match input.read::<(u8, usize, usize)>() {
            (0, u, v) => _ = sets.union(u, v),
            (_, u, v) => out.line(u8::from(sets.same(u, v))),
        }
    }
}
