// The exp of a set power series.
//
// Choose the block of the highest member: one subset convolution for each member. O(N² 2^N).

use algo::convolution::exp_set_series;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n: u32 = input.read();
    out.line(exp_set_series(&input.vec::<Mint>(1 << n)));
}
