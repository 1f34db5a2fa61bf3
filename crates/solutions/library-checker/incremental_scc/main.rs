// Strongly Connected Components (Incremental): a binary search on time, for all edges at once,
// finds when each joins a component. A union-find then replays those. O(M log M).

use algo::graph::strong_connection_times;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::structures::UnionFind;
use std::cmp::Reverse;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    let (mut sums, edges) = (input.vec::<Mint>(n), input.vec(m));
    let mut joins: Vec<_> = strong_connection_times(n, &edges)
        .into_iter()
        .zip(edges)
        .filter_map(|(time, edge)| Some((time?, edge)))
        .collect();
    joins.sort_unstable_by_key(|&(time, _)| Reverse(time));
    let (mut sets, mut total) = (UnionFind::new(n), Mint::new(0));
    for now in 0..m {
        while let Some(&(_, (a, b))) = joins.last().filter(|&&(time, _)| time == now) {
            let (first, second) = (sums[sets.find(a)], sums[sets.find(b)]);
            if sets.union(a, b) {
                total += first * second;
                sums[sets.find(a)] = first + second;
            }
            joins.pop();
        }
        out.line(total);
    }
}
