// The sum of Euler's totients up to N.
//
// The totient is the Dirichlet quotient of k by 1. O(N^(2/3)).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::number::QuotientSums;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let identity = QuotientSums::from_fn(n, |v| i128::from(v) * i128::from(v + 1) / 2);
    let totients = identity.quotient(&QuotientSums::from_fn(n, i128::from));
    out.line(Mint::new(totients.at(n)));
}
