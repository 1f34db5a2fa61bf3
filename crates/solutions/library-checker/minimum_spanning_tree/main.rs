// Minimum Spanning Tree: Kruskal's algorithm takes each edge, lightest first, that closes no cycle.
// O(M log M).

use algo::graph::{Graph, minimum_spanning_forest};
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read::<(usize, usize)>();
    let graph = Graph::undirected(n, (0..m).map(|_| input.read::<(usize, usize, u32)>()));
    let tree = minimum_spanning_forest(&graph);
    out.line(tree.iter().map(|edge| u64::from(edge.weight)).sum::<u64>());
    out.words(tree.iter().map(|edge| edge.id));
}
