// LCA 2: in preorder, the vertices after a and up to b are all below the answer, and one of them is
// its child. So the answer is the earliest of their parents: a range minimum. Nothing recurses, so
// a deep tree is no harder. O(N + M).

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
