// Vertex Add Subtree Sum: in preorder a subtree is one range, which a Fenwick tree sums.
// O(N + Q log N).

use algo::algebra::Sum;
use algo::io::{Input, Output};
use algo::structures::FenwickTree;
use algo::tree::Tree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let values = input.vec(n);
    let tree = Tree::from_parents(&input.vec(n - 1));
    let mut sums = FenwickTree::<Sum<u64>>::from_vec(tree.arrange(&values));
    for _ in 0..q {
        match input.read::<(u8, usize)>() {
            (0, u) => sums.add(tree.position(u), input.read()),
            (_, u) => out.line(sums.fold(tree.subtree(u))),
        }
    }
}
