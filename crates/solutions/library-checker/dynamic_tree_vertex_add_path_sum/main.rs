// Dynamic Tree Vertex Add Path Sum: a link-cut tree keeps the forest as paths in splay trees, and
// can make any path one of them. Amortised O((N + Q) log N).

use algo::algebra::Sum;
use algo::io::{Input, Output};
use algo::tree::LinkCutTree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let mut forest = LinkCutTree::<Sum<u64>>::from_edges(input.vec(n), input.vec(n - 1));
    for _ in 0..q {
        match input.read::<(u8, usize)>() {
            (0, u) => {
                forest.cut(u, input.read());
                forest.link(input.read(), input.read());
            }
            (1, p) => forest.set(p, forest.get(p) + input.read::<u64>()),
            (_, u) => out.line(forest.fold(u, input.read()).expect("the tree is connected")),
        }
    }
}
