// Find det(xI - A) modulo 998244353.
//
// A similar matrix has the same polynomial. Make one that is zero below its subdiagonal; the
// polynomials of its leading blocks then follow from each other. O(N³).

use algo::io::{Input, Output};
use algo::matrix::Matrix;
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let a = Matrix::<Mint>::from_fn(n, n, |_, _| input.read());
    out.line(a.characteristic_polynomial());
}
