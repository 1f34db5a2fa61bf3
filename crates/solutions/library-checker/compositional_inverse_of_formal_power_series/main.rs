// The first N coefficients of the g with f(g(x)) = x.
//
// One coefficient of every power of f gives a power of x / g, by Lagrange's inversion. O(N log² N).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::compositional_inverse;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    out.line(compositional_inverse(&input.vec::<Mint>(n), n));
}
