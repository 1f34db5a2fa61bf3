// Floyd: allow one more city at a time as a stop between each pair. O(n³ + m).

use algo::graph::{Graph, floyd_warshall};
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    let graph = Graph::directed(n, input.one_based_edges::<u32>(m));
    for row in floyd_warshall(&graph).unwrap() {
        out.words(row.into_iter().map(|distance| distance.unwrap_or(0)));
    }
}
