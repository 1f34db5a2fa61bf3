// From a polynomial's values at 0, 1, 2, ... to those at c, c + 1, c + 2, ...
//
// Lagrange's formula on evenly spaced points is one convolution. O((N + M) log(N + M)).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::shift_samples;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m, start) = input.read();
    out.line(shift_samples(&input.vec::<Mint>(n), start, m));
}
