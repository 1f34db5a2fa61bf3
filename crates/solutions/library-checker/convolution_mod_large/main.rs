// Multiply two polynomials of up to 2^24 coefficients modulo 998244353.
//
// The prime has roots of unity of order 2^23 only. But the transform stops at remainders of eight
// coefficients and multiplies those directly, so it reaches 2^26. O(n log n).

use algo::convolution::convolution;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    out.line(convolution(input.vec::<Mint>(n), input.vec::<Mint>(m)));
}
