// Time machine: Bellman and Ford relax edges until nothing improves. A best walk of N edges shows a
// negative cycle that can be reached. O(NM).

use algo::graph::{Graph, bellman_ford};
use algo::io::{Output, input};

fn main() {
    let mut out = Output::stdout();
    input! { n: usize, m: usize, edges: [(Usize1, Usize1, i64); m] }
    let graph = Graph::directed(n, edges);
    match bellman_ford(&graph, [0]) {
        Some(paths) => (1..n).for_each(|city| out.line_or(paths.distance(city), -1)),
        None => out.line(-1),
    }
}
