// Weeping Fig: order the vertices by how heavily they attach to those before. The last one alone is
// a lightest cut between the last two, so note it, merge them and repeat: Stoer and Wagner. O(N³).

use algo::flow::global_min_cut;
use algo::graph::Graph;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read() {
        let (n, m) = input.read();
        let graph = Graph::undirected(n, input.one_based_edges::<u32>(m));
        out.line(global_min_cut(&graph).map_or(0, |(weight, _)| weight));
    }
}
