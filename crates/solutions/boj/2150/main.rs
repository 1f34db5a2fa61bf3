// Strongly Connected Component: Tarjan's search finds the components; sorting each, and then the
// list of them, gives the order that is asked for. O(V log V + E).

use algo::graph::{Graph, strongly_connected_components};
use algo::io::{Output, input};

fn main() {
    let mut out = Output::stdout();
    input! { n: usize, m: usize, edges: [(Usize1, Usize1); m] }
    let graph = Graph::directed(n, edges);
    let mut lines: Vec<Vec<usize>> = Vec::new();
    for component in strongly_connected_components(&graph).iter() {
        let mut vertices: Vec<usize> = component.iter().map(|vertex| vertex + 1).collect();
        vertices.sort_unstable();
        lines.push(vertices);
    }
    lines.sort_unstable();
    out.line(lines.len());
    out.lines(lines.iter().map(|vertices| (vertices, -1)));
}
