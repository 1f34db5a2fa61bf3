// Merging files 2: a run costs its sum, plus the best way to cut it in two. By Knuth's optimisation
// that cut lies between those of the two runs that are one shorter. O(K²).

use algo::algebra::Sum;
use algo::dp::least_merge_cost;
use algo::io::{Input, Output};
use algo::structures::PrefixSums;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read() {
        let files = input.read();
        // No total passes 13 times the sum of all sizes, so a candidate, two of them, fits 32 bits.
        let sizes: PrefixSums<Sum<u32>> = input.vec(files).into_iter().collect();
        out.line(least_merge_cost(files, |run| sizes.fold(run)));
    }
}
