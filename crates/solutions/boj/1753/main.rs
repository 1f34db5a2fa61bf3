// Shortest paths: no weight is negative, so Dijkstra's algorithm settles the vertices from the
// nearest on. O(V + E log E).

use algo::graph::{Graph, dijkstra};
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read::<(usize, usize)>();
    let source = input.one_based();
    let edges = (0..m).map(|_| (input.one_based(), input.one_based(), input.read::<u32>()));
    let paths = dijkstra(&Graph::directed(n, edges), [source]);
    for vertex in 0..n {
        out.line_or(paths.distance(vertex), "INF");
    }
}
