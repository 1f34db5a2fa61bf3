// The polynomial with given values at the points a·r^i.
//
// Lagrange's weights and the common denominator are q-factorials, so two convolutions do. O(N log
// N).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::interpolate_geometric;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, first, ratio) = input.read();
    out.line(interpolate_geometric(&input.vec::<Mint>(n), first, ratio));
}
