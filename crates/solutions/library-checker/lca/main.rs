// Lowest Common Ancestor: cut the tree into heavy paths, and lift whichever vertex is on the later
// path until both are on one. A way up crosses O(log N) paths. O(N + Q log N).

use algo::io::{Input, Output};
use algo::tree::Tree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let tree = Tree::from_parents(&input.vec(n - 1));
    for _ in 0..q {
        out.line(tree.lca(input.read(), input.read()));
    }
}
