// Jump on Tree: the vertex is an ancestor of s or of t, at a depth that follows from their lowest
// common ancestor's. The way up to it crosses O(log N) heavy paths. O(N + Q log N).

use algo::io::{Input, Output};
use algo::tree::Tree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let tree = Tree::from_edges(n, (1..n).map(|_| input.read::<(usize, usize)>()));
    for _ in 0..q {
        let (s, t, steps) = input.read();
        out.line_or(tree.jump(s, t, steps), -1);
    }
}
