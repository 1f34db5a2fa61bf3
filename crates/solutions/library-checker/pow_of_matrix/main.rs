// A power of a matrix.
//
// Repeated squaring. O(N³ log K).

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
