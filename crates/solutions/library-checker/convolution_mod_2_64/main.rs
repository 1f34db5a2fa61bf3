// Convolution modulo 2^64.
//
// The exact sums are below 2^147, so their residues modulo five primes fix them. O(N log N).

use algo::convolution::convolution_wrapping;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    let (a, b) = (input.vec::<u64>(n), input.vec(m));
    out.line(convolution_wrapping(&a, &b));
}
