// Convolution whose indices are joined by gcd.
//
// Sum over multiples, one prime at a time; multiply place by place; and undo the sums. O(N log log
// N).

use algo::convolution::convolution_gcd;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let [a, b] = [(); 2].map(|()| [vec![Mint::new(0)], input.vec(n)].concat());
    out.line(&convolution_gcd(&a, &b)[1..]);
}
