// Incremental Minimum Spanning Forest: keep the union-find that Kruskal's algorithm would make,
// with the weight of each union. A new edge displaces later unions along two short paths, and the
// one that finds its ends joined is dropped. Expected O(M log N).

use algo::graph::IncrementalForest;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m): (usize, i32) = input.read();
    let mut forest = IncrementalForest::new(n);
    out.words((0..m).map(|id| {
        let (u, v, weight): (usize, usize, u32) = input.read();
        forest.add_edge(u, v, (weight, id)).map_or(-1, |(_, dropped)| dropped)
    }));
}
