// Weeping Fig: order the vertices by how heavily they attach to those before. The last one alone is
// a lightest cut between the last two, so note it, merge them and repeat: Stoer and Wagner. O(N³).

use algo::flow::global_min_cut;
use algo::graph::Graph;
use algo::io::{Output, input, read_value};

fn main() {
    let mut out = Output::stdout();
    for _ in 0..read_value!(usize) {
        input! { n: usize, m: usize, edges: [(Usize1, Usize1, u32); m] }
        let graph = Graph::undirected(n, edges);
        out.line(global_min_cut(&graph).map_or(0, |(weight, _)| weight));
    }
}
