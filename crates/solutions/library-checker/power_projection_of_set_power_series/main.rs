// A weighted sum of each power of a set power series.
//
// It is the transpose of composing with a polynomial. O(N² 2^N + NM).

use algo::convolution::project_set_powers;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m): (u32, usize) = input.read();
    let (s, weights) = (input.vec::<Mint>(1 << n), input.vec(1 << n));
    out.line(project_set_powers(&s, &weights, m));
}
