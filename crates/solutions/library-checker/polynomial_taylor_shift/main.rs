// The coefficients of f(x + c).
//
// With factorials taken out, the binomial theorem is one convolution. O(N log N).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::taylor_shift;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, by) = input.read();
    out.line(taylor_shift(&input.vec::<Mint>(n), by));
}
