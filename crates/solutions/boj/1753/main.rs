// Shortest paths: no weight is negative, so Dijkstra's algorithm settles the vertices from the
// nearest on. O(V + E log E).

use algo::graph::{Graph, dijkstra};
use algo::io::{Output, input, read_value};

fn main() {
    let mut out = Output::stdout();
    input! { n: usize, m: usize, source: Usize1 }
    let edges = (0..m).map(|_| read_value!((Usize1, Usize1, u32)));
    let paths = dijkstra(&Graph::directed(n, edges), [source]);
    for vertex in 0..n {
        out.line_or(paths.distance(vertex), "INF");
    }
}
