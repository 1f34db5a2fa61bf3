// Lining up: a topological order. Call out any student who has nobody left to wait for. O(N + M).

use algo::graph::{Graph, topological_order};
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read::<(usize, usize)>();
    let graph = Graph::directed(n, (0..m).map(|_| (input.one_based(), input.one_based())));
    let order = topological_order(&graph).expect("heights form no cycle");
    out.words(order.iter().map(|student| student + 1));
}
