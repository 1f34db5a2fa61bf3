// The inverse of f modulo g.
//
// The extended Euclidean algorithm, in which the upper halves decide half of the steps. O(N log²
// N).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::inverse_modulo;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    let (f, g) = (input.vec::<Mint>(n), input.vec(m));
    let inverse = inverse_modulo(&f, &g);
    out.line_or(inverse.as_ref().map(Vec::len), -1);
    out.lines(inverse);
}
