// Lowest Common Ancestor: in preorder, the vertices after u and up to v are all below the answer,
// and one of them is its child. So the answer is the earliest of their parents: a range minimum.
// O(N + Q).

use algo::io::{Input, Output};
use algo::tree::Tree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let tree = Tree::from_parents(&input.vec(n - 1));
    // With no printing between them, the processor overlaps one query with the next.
    let answers: Vec<_> = (0..q).map(|_| tree.lca(input.read(), input.read())).collect();
    out.lines(answers);
}
