// Directed MST: each vertex takes its cheapest way in. A cycle of those shrinks to one vertex,
// whose ways in cost what they add. O(M log M).

use algo::graph::{Graph, minimum_arborescence};
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m, root) = input.read();
    let edges = minimum_arborescence(
        &Graph::directed(n, (0..m).map(|_| input.read::<(usize, usize, i64)>())),
        root,
    )
    .unwrap();
    let mut above = vec![root; n];
    edges.iter().for_each(|edge| above[edge.to] = edge.from);
    out.line(edges.iter().map(|edge| edge.weight).sum::<i64>());
    out.words(above);
}
