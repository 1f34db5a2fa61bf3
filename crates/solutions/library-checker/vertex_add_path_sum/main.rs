// Vertex Add Path Sum: with the vertices laid out along heavy paths, a path is O(log N) ranges of a
// Fenwick tree. O(N + Q log² N).

use algo::algebra::Sum;
use algo::io::{Input, Output};
use algo::structures::FenwickTree;
use algo::tree::Tree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let values = input.vec(n);
    let tree = Tree::from_edges(n, (1..n).map(|_| input.read()));
    let mut sums = FenwickTree::<Sum<u64>>::from_vec(tree.arrange(&values));
    for _ in 0..q {
        match input.read::<(u8, usize)>() {
            (0, p) => sums.add(tree.position(p), input.read()),
            (_, u) => {
                let parts = tree.path(u, input.read()).into_iter();
                out.line(parts.map(|part| sums.fold(part.positions)).sum::<u64>());
            }
        }
    }
}
