// Bridges: an edge of a depth-first tree is one if nothing below it reaches back past it. O(V log V
// + E).

use algo::graph::{Graph, bridges};
use algo::io::{Output, input};

fn main() {
    let mut out = Output::stdout();
    input! { n: usize, m: usize, edges: [(Usize1, Usize1); m] }
    let graph = Graph::undirected(n, edges);
    let mut ends: Vec<_> = bridges(&graph)
        .iter()
        .map(|edge| (edge.from.min(edge.to) + 1, edge.from.max(edge.to) + 1))
        .collect();
    ends.sort_unstable();
    out.line(ends.len());
    out.lines(ends);
}
