// A square root of f, to N coefficients.
//
// The lowest term must be a square. Newton's method doubles the right terms of the rest. O(N log
// N).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::sqrt_series;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    out.line_or(sqrt_series(&input.vec::<Mint>(n), n), -1);
}
