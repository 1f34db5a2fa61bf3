// LCA 2: in preorder, the vertices after a and up to b are all below the answer, and one of them is
// its child. So the answer is the earliest of their parents: a range minimum. Nothing recurses, so
// a deep tree is no harder. O(N + M).

use algo::graph::Graph;
use algo::io::{Output, input, read_value};
use algo::tree::Tree;

fn main() {
    let mut out = Output::stdout();
    input! { n: usize, edges: [(Usize1, Usize1); n - 1] }
    let tree = Tree::new(&Graph::undirected(n, edges), 0);
    for _ in 0..read_value!(usize) {
        input! { u: Usize1, v: Usize1 }
        out.line(tree.lca(u, v) + 1);
    }
}
