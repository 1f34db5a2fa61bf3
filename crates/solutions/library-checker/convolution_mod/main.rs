// Multiply two polynomials modulo 998244353.
//
// The prime has roots of unity of order 2^23, so the number-theoretic transform applies: split both
// polynomials into small remainders, multiply those, and join the products. O(n log n).

use algo::convolution::convolution;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    out.line(convolution(input.vec::<Mint>(n), input.vec::<Mint>(m)));
}
