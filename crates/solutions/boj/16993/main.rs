// Subarray sum queries: the best subarray of two stretches is in one of them, or is a suffix of the
// first and a prefix of the second. A segment tree folds those sums. O(N + M log N).

use algo::algebra::MaxSubarray;
use algo::io::{Output, input};
use algo::structures::SegmentTree;

fn main() {
    let mut out = Output::stdout();
    input! { values: [i32], queries: usize }
    let tree: SegmentTree<MaxSubarray<i32>> = values.into_iter().map(MaxSubarray::of).collect();
    for _ in 0..queries {
        input! { first: Usize1, last: Usize1 }
        out.line(tree.fold(first..=last).unwrap().best);
    }
}
