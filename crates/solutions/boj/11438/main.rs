// LCA 2: cut the tree into heavy paths, and lift whichever vertex is on the later path until both
// are on one. Nothing recurses, so a deep tree is no harder. O(N + M log N).

use algo::graph::Graph;
use algo::io::{Input, Output};
use algo::tree::Tree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read::<usize>();
    let graph = Graph::undirected(n, (1..n).map(|_| (input.one_based(), input.one_based())));
    let tree = Tree::new(&graph, 0);
    for _ in 0..input.read::<usize>() {
        out.line(tree.lca(input.one_based(), input.one_based()) + 1);
    }
}
