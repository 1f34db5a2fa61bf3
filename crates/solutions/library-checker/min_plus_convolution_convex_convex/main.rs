// The min-plus convolution of two sequences, both convex.
//
// Merge their slopes. O(N + M).

use algo::dp::min_plus_both_convex;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    let (a, b) = (input.vec::<u32>(n), input.vec(m));
    out.line(min_plus_both_convex(&a, &b));
}
