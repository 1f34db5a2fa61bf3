// Sum a[i] · b[j] by i ^ j.
//
// The Walsh-Hadamard transform turns this into a product place by place, and is its own inverse but
// for a factor of 2^N. O(N · 2^N).

use algo::convolution::convolution_xor;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let len = 1 << input.read::<u32>();
    let (a, b): (Vec<Mint>, _) = (input.vec(len), input.vec(len));
    out.line(convolution_xor(&a, &b));
}
