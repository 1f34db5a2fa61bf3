// The min-plus convolution of two sequences, one convex.
//
// The best index into the other never falls as k grows, so divide and conquer. O(N log N).

use algo::dp::min_plus_convex;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    let (a, b) = (input.vec::<u32>(n), input.vec(m));
    out.line(min_plus_convex(&a, &b));
}
