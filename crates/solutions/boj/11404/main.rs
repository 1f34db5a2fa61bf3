// Floyd: allow one more city at a time as a stop between each pair. O(n³ + m).

use algo::graph::{Graph, floyd_warshall};
use algo::io::{Output, input};

fn main() {
    let mut out = Output::stdout();
    input! { n: usize, m: usize, edges: [(Usize1, Usize1, u32); m] }
    let graph = Graph::directed(n, edges);
    for row in floyd_warshall(&graph).unwrap() {
        out.words(row.into_iter().map(|distance| distance.unwrap_or(0)));
    }
}
