// Subarray sum queries: the best subarray of two stretches is in one of them, or is a suffix of the
// first and a prefix of the second. A segment tree folds those sums. O(N + M log N).

use algo::algebra::MaxSubarray;
use algo::io::{Input, Output};
use algo::structures::SegmentTree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let tree: SegmentTree<MaxSubarray<i32>> =
        input.vec(n).into_iter().map(MaxSubarray::of).collect();
    for _ in 0..input.read() {
        out.line(tree.fold(input.one_based_range()).unwrap().best);
    }
}
