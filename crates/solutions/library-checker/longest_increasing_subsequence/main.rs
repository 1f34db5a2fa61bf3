// Longest Increasing Subsequence: keep the least value that ends a subsequence of each length.
// These ascend, so each new value finds its length by binary search. O(N log N).

use algo::io::{Input, Output};
use algo::sequence::longest_increasing_subsequence;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read::<usize>();
    let indices = longest_increasing_subsequence(&input.vec::<u32>(n));
    out.line(indices.len());
    out.words(indices);
}
