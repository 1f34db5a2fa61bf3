// A power of a matrix.
//
// In a basis of chains v, vA, vA², ..., the matrix acts as x does modulo a few polynomials, so only
// x has to be raised to the power. O(N³ + N² log K), expected.

use algo::io::{Input, Output};
use algo::matrix::Matrix;
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, exponent) = input.read();
    let a = Matrix::from_fn(n, n, |_, _| input.read::<Mint>());
    out.line(a.pow(exponent));
}
