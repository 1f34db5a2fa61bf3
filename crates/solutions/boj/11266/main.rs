// Cut vertices: they are the vertices in more than one biconnected component, and one depth-first
// search with low links finds those. O(V + E).

use algo::graph::{Graph, cut_vertices};
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    let vertices = cut_vertices(&Graph::undirected(n, input.one_based_pairs(m)));
    out.line(vertices.len());
    out.words(vertices.iter().map(|vertex| vertex + 1));
}
