// The adjugate of a matrix.
//
// It is the determinant times the inverse; or, for a singular matrix, the product of a vector from
// each kernel. O(N³).

use algo::io::{Input, Output};
use algo::matrix::Matrix;
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let a = Matrix::from_fn(n, n, |_, _| input.read::<Mint>());
    out.line(a.adjugate());
}
