// Rooted Tree Topological Order with Minimum Inversions: read d as a duration and c as a weight.
// The vertex with the most weight for its duration follows its parent at once, so merge the two and
// repeat. O(N log N).

use algo::io::{Input, Output};
use algo::tree::{Tree, cheapest_order};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n: usize = input.read();
    let tree = Tree::from_parents(&input.vec(n - 1));
    let weights: Vec<u64> = input.vec(n);
    let jobs: Vec<(u64, u64)> = input.vec(n).into_iter().zip(weights).collect();
    let (order, mut time, mut cost) = (cheapest_order(&tree, &jobs), 0, 0);
    for &vertex in &order {
        cost += jobs[vertex].1 * time;
        time += jobs[vertex].0;
    }
    out.line(cost);
    out.words(order);
}
