// Convolution over the field of 2^64 elements.
//
// An additive Fourier transform evaluates at a subspace, with carry-less products. O(N log N).

use algo::convolution::convolution_gf64;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    let (a, b) = (input.vec::<u64>(n), input.vec(m));
    out.line(convolution_gf64(&a, &b));
}
