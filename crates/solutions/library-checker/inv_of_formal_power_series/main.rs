// The first N coefficients of 1 / f.
//
// Newton's method: if g is right to k terms, g · (2 - f · g) is right to 2k. O(N log N).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::inverse_series;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    out.line(inverse_series(&input.vec::<Mint>(n), n));
}
