// Convolution whose indices are multiplied modulo a prime.
//
// As powers of a primitive root, the indices add, so it is a cyclic convolution. O(P log P).

use algo::convolution::convolution_multiplicative;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let (a, b) = (input.vec::<Mint>(n), input.vec(n));
    out.line(convolution_multiplicative(&a, &b));
}
