// The determinant modulo 998244353.
//
// Adding a multiple of one row to another keeps it, so make the matrix triangular and multiply the
// pivots. O(N³).

use algo::io::{Input, Output};
use algo::matrix::Matrix;
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let a = Matrix::<Mint>::from_fn(n, n, |_, _| input.read());
    out.line(a.determinant());
}
