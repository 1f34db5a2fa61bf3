// Strongly Connected Component: Tarjan's search finds the components; sorting each, and then the
// list of them, gives the order that is asked for. O(V log V + E).

use algo::graph::{Graph, strongly_connected_components};
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read::<(usize, usize)>();
    let graph = Graph::directed(n, (0..m).map(|_| (input.one_based(), input.one_based())));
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
