// Dynamic Tree Subtree Add Subtree Sum: a link-cut tree in which each node also sums the paths that
// hang from it. An addition is kept as the difference from the parent's, so it is never pushed
// down. Amortised O((N + Q) log N).

use algo::io::{Input, Output};
use algo::tree::DynamicSubtreeSums;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let mut forest = DynamicSubtreeSums::from_edges(input.vec(n), input.vec(n - 1));
    for _ in 0..queries {
        match input.read::<(u8, usize)>() {
            (0, u) => {
                forest.cut(u, input.read());
                forest.link(input.read(), input.read());
            }
            (1, vertex) => forest.add_to_subtree(vertex, input.read(), input.read()),
            (_, vertex) => out.line(forest.subtree_sum(vertex, input.read())),
        }
    }
}
