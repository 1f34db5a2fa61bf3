// The sum of Euler's totients up to N.
//
// It is the sum of μ(d) · (1 + 2 + ... + N / d), and μ is the Dirichlet inverse of 1. O(N^(2/3)).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::number::{QuotientSums, quotients};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let mertens = QuotientSums::from_fn(n, |_| 1).quotient(&QuotientSums::from_fn(n, |v| v as i64));
    let (mut twice, mut before) = (Mint::new(0), 0);
    for (last, sum) in quotients(n).zip(mertens.sums()) {
        twice += Mint::new(sum - before) * (n / last) * (n / last + 1);
        before = sum;
    }
    out.line(twice / 2);
}
