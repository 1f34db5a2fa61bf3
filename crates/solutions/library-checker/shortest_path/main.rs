// Shortest Path: Dijkstra's algorithm, stopped at the target. O(N + M log M).

use algo::graph::{Graph, shortest_path};
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m, source, target) = input.read();
    let graph = Graph::directed(n, (0..m).map(|_| input.read::<(usize, usize, u64)>()));
    let Some((cost, path)) = shortest_path(&graph, source, target) else {
        return out.line(-1);
    };
    out.line((cost, path.len() - 1));
    out.lines(path.windows(2));
}
