// The product of polynomials in K variables, cut to their shape.
//
// K plain convolutions, under different weights, tell the terms that carry from those that fit. O(K
// N log N).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::multivariate_product;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let k = input.read();
    let shape: Vec<usize> = input.vec(k);
    let n = shape.iter().product();
    let (f, g) = (input.vec::<Mint>(n), input.vec(n));
    out.line(multivariate_product(&shape, &f, &g));
}
