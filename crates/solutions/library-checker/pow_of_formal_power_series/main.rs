// The first N coefficients of f^M.
//
// Take out the lowest term; the rest is exp(M · log f). O(N log N).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::pow_series;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, exponent) = input.read();
    out.line(pow_series(&input.vec::<Mint>(n), exponent, n));
}
