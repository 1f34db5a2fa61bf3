// Strongly Connected Components: Tarjan's search closes a component at each vertex whose subtree
// reaches nothing earlier that is still open. It finds them in reverse topological order. O(N + M).

use algo::graph::{Graph, strongly_connected_components};
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read::<(usize, usize)>();
    let graph = Graph::directed(n, (0..m).map(|_| input.read::<(usize, usize)>()));
    let components = strongly_connected_components(&graph);
    out.line(components.len());
    out.lines(components.iter().map(|vertices| (vertices.len(), vertices)));
}
