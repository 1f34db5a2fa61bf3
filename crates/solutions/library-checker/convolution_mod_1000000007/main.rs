// Multiply two polynomials modulo 10^9 + 7.
//
// This prime lacks the roots of unity for a transform. So multiply under three primes that have
// them, rebuild the exact coefficients by the Chinese remainder theorem, and reduce those.
// O(n log n).

use algo::convolution::convolution;
use algo::io::{Input, Output};
use algo::modint::Mod1000000007 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    out.line(convolution(input.vec::<Mint>(n), input.vec::<Mint>(m)));
}
