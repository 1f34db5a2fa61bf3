// Time machine: Bellman and Ford relax edges until nothing improves. A best walk of N edges shows a
// negative cycle that can be reached. O(NM).

use algo::graph::{Graph, bellman_ford};
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    let graph = Graph::directed(n, input.one_based_edges::<i64>(m));
    match bellman_ford(&graph, [0]) {
        Some(paths) => (1..n).for_each(|city| out.line_or(paths.distance(city), -1)),
        None => out.line(-1),
    }
}
