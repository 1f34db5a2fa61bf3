// Integer k-th roots.
//
// A float finds the nearest integer, and one power says whether that is too large. O(log k) a case.

use algo::io::{Input, Output};
use algo::number::floor_root;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let (n, k): (u64, u32) = input.read();
        out.line(floor_root(n, k));
    }
}
