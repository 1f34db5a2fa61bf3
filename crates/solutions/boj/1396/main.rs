// Kruskal's ball: each question is a binary search on how many of the lightest edges are needed.
// One replay of the edges into a union-find serves a step of all searches. O((m + Q) log m).

use algo::io::{Input, OneBased, Output};
use algo::search::parallel_binary_search;
use algo::structures::UnionFind;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    let mut edges: Vec<(OneBased, OneBased, u32)> = input.vec(m);
    edges.sort_unstable_by_key(|edge| edge.2);
    let questions = input.read();
    let (pairs, mut sizes) = (input.one_based_pairs(questions), vec![0; questions]);
    let join = |sets: &mut UnionFind, i: usize| _ = sets.union(edges[i].0.0, edges[i].1.0);
    let needed = parallel_binary_search(
        m,
        questions,
        || UnionFind::new(n),
        join,
        |sets, question| {
            let (x, y) = pairs[question];
            let connected = sets.same(x, y);
            if connected {
                sizes[question] = sets.group_size(x);
            }
            connected
        },
    );
    for (needed, size) in needed.into_iter().zip(sizes) {
        out.line_or(needed.map(|count| (edges[count - 1].2, size)), -1);
    }
}
