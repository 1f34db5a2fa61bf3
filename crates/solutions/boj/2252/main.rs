// Lining up: a topological order. Call out any student who has nobody left to wait for. O(N + M).

use algo::graph::{Graph, topological_order};
use algo::io::{Output, input};

fn main() {
    let mut out = Output::stdout();
    input! { n: usize, m: usize, edges: [(Usize1, Usize1); m] }
    let graph = Graph::directed(n, edges);
    let order = topological_order(&graph).expect("heights form no cycle");
    out.words(order.iter().map(|student| student + 1));
}
