// Bridges: an edge of a depth-first tree is one if nothing below it reaches back past it. O(V log V
// + E).

use algo::graph::{Graph, bridges};
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    let graph = Graph::undirected(n, (0..m).map(|_| (input.one_based(), input.one_based())));
    let mut ends: Vec<_> = bridges(&graph)
        .iter()
        .map(|edge| (edge.from.min(edge.to) + 1, edge.from.max(edge.to) + 1))
        .collect();
    ends.sort_unstable();
    out.line(ends.len());
    out.lines(ends);
}
