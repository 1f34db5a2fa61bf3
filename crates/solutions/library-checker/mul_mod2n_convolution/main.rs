// Convolution whose indices are multiplied modulo 2^N.
//
// An index is a power of two times ±5^x, so each pair of powers is a cyclic convolution. O(N 2^N).

use algo::convolution::convolution_multiplicative;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = 1 << input.read::<u32>();
    let (a, b) = (input.vec::<Mint>(n), input.vec(n));
    out.line(convolution_multiplicative(&a, &b));
}
