// The first N coefficients of f(g(x)).
//
// Kinoshita and Li: it is one coefficient in y of f(1 / y) / (1 - y·g(x)), and each round halves
// the length in x. O(N log² N).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::compose;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let (f, g) = (input.vec::<Mint>(n), input.vec(n));
    out.line(compose(&f, &g, n));
}
