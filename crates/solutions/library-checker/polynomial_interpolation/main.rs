// Find the polynomial through N points.
//
// Lagrange's formula: with Q the product of all x - x[i], it is the sum of
// y[i] / Q'(x[i]) · Q / (x - x[i]). One tree of products gives both the values of Q' and the sum.
// O(N log² N).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::interpolate;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let (points, values): (Vec<Mint>, _) = (input.vec(n), input.vec(n));
    out.line(interpolate(&points, &values));
}
