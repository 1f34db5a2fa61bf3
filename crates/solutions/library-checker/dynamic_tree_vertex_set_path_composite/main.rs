// Dynamic Tree Vertex Set Path Composite: a link-cut tree that folds each path in both directions,
// so that turning it round is a swap. O((N + Q) log N).

use algo::algebra::Affine;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::tree::LinkCutTree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let mut forest = LinkCutTree::<Affine<Mint>>::from_edges(input.vec(n), input.vec(n - 1));
    for _ in 0..queries {
        match input.read::<(u8, usize)>() {
            (0, u) => {
                forest.cut(u, input.read());
                forest.link(input.read(), input.read());
            }
            (1, vertex) => forest.set(vertex, input.read()),
            (_, u) => out.lines(
                forest.fold(u, input.read()).map(|map| Affine::evaluate(&map, input.read())),
            ),
        }
    }
}
