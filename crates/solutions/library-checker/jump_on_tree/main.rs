// Jump on Tree: the vertex is an ancestor of s or of t, at a depth that follows from their lowest
// common ancestor's. The way up to it crosses O(log N) heavy paths. O(N + Q log N).

use algo::io::{Input, Output};
use algo::tree::Tree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let tree = Tree::from_edges(n, (1..n).map(|_| input.read::<(usize, usize)>()));
    // With no printing between them, the processor overlaps one query with the next.
    let ends: Vec<_> =
        (0..q).map(|_| tree.jump(input.read(), input.read(), input.read())).collect();
    ends.into_iter().for_each(|end| out.line_or(end, -1));
}
