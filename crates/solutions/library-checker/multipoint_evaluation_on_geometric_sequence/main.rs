// A polynomial at the points a·r^i.
//
// i · j = C(i + j, 2) - C(i, 2) - C(j, 2) makes it one convolution. O((N + M) log(N + M)).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::evaluate_geometric;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m, first, ratio) = input.read();
    out.line(evaluate_geometric(&input.vec::<Mint>(n), first, ratio, m));
}
