// Column K of the Stirling numbers of the first kind.
//
// Its exponential generating function is log(1 + x)^K / K!. O(N log N).

use algo::combinatorics::stirling_first_column;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, k): (usize, usize) = input.read();
    let column: Vec<Mint> = stirling_first_column(k, n + 1);
    out.line(&column[k..]);
}
