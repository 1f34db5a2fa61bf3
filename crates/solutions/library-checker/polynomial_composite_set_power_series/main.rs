// A polynomial of a set power series.
//
// Add one member at a time, by the chain rule, to all the derivatives at once. O(N² 2^N + NM).

use algo::convolution::compose_set_series;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (m, n): (usize, u32) = input.read();
    let (f, s) = (input.vec::<Mint>(m), input.vec(1 << n));
    out.line(compose_set_series(&f, &s));
}
