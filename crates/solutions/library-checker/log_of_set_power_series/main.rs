// The log of a set power series.
//
// Add one member at a time, and keep the inverse of the series too. O(N² 2^N).

use algo::convolution::log_set_series;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n: u32 = input.read();
    out.line(log_set_series(&input.vec::<Mint>(1 << n)));
}
