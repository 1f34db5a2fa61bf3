// Kruskal's ball: each question is a binary search on how many of the lightest edges are needed.
// One replay of the edges into a union-find serves a step of all searches. O((m + Q) log m).

use algo::io::{Output, input};
use algo::search::parallel_binary_search;
use algo::structures::UnionFind;

fn main() {
    let mut out = Output::stdout();
    input! { n: usize, m: usize, mut edges: [(Usize1, Usize1, u32); m] }
    edges.sort_unstable_by_key(|edge| edge.2);
    input! { questions: usize, pairs: [(Usize1, Usize1); questions] }
    let mut sizes = vec![0; questions];
    let join = |sets: &mut UnionFind, i: usize| _ = sets.union(edges[i].0, edges[i].1);
    let needed = parallel_binary_search(
        m,
        questions,
        || UnionFind::new(n),
        join,
        |sets, question| {
            let (x, y) = pairs[question];
            let connected = sets.same(x, y);
            if connected {
                sizes[question] = sets.size(x);
            }
            connected
        },
    );
    for (needed, size) in needed.into_iter().zip(sizes) {
        out.line_or(needed.map(|count| (edges[count - 1].2, size)), -1);
    }
}
