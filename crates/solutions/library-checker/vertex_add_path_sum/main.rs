// Vertex Add Path Sum: a value counts towards the sum from the root for all of its subtree, which is
// a range in preorder. A Fenwick tree keeps the differences of those sums, and a path is the two
// from its ends less what they share. O(N + Q log N).

use algo::algebra::Sum;
use algo::io::{Input, Output};
use algo::structures::FenwickTree;
use algo::tree::Tree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let mut values = input.vec::<i64>(n);
    let tree = Tree::from_edges(n, (1..n).map(|_| input.read::<(usize, usize)>()));
    let mut steps = vec![0; n + 1];
    for (vertex, value) in values.iter().enumerate() {
        steps[tree.subtree(vertex).start] += value;
        steps[tree.subtree(vertex).end] -= value;
    }
    let mut steps = FenwickTree::<Sum<i64>>::from_vec(steps);
    for _ in 0..q {
        if input.read::<u8>() == 0 {
            let (p, x) = input.read::<(usize, i64)>();
            values[p] += x;
            steps.add(tree.subtree(p).start, x);
            steps.add(tree.subtree(p).end, -x);
        } else {
            let (u, v) = input.read();
            let top = tree.lca(u, v);
            let from_root = |vertex| steps.prefix(tree.position(vertex) + 1);
            out.line(from_root(u) + from_root(v) - 2 * from_root(top) + values[top]);
        }
    }
}
