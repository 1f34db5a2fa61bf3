// Cut vertices: they are the vertices in more than one biconnected component, and one depth-first
// search with low links finds those. O(V + E).

use algo::graph::{Graph, cut_vertices};
use algo::io::{Output, input};

fn main() {
    let mut out = Output::stdout();
    input! { n: usize, m: usize, edges: [(Usize1, Usize1); m] }
    let vertices = cut_vertices(&Graph::undirected(n, edges));
    out.line(vertices.len());
    out.words(vertices.iter().map(|vertex| vertex + 1));
}
