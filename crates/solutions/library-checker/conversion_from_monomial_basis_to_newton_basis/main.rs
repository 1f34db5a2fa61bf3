// A polynomial in the Newton basis of some points.
//
// The coefficients are its divided differences, which come down a product tree. O(N log² N).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::to_newton_basis;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let (f, points) = (input.vec::<Mint>(n), input.vec(n));
    out.line(to_newton_basis(&f, &points));
}
