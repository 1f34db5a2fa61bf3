// Integer k-th roots.
//
// A float finds the nearest integer, and one power says whether that is too large. O(log k) a case.

use algo::io::{Input, Output};
use algo::number::floor_root;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    // With no printing between them, the processor overlaps one query with the next.
    let roots: Vec<u64> =
        (0..input.read::<usize>()).map(|_| floor_root(input.read(), input.read())).collect();
    out.lines(roots);
}
