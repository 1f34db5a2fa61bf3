// Column K of the Stirling numbers of the second kind.
//
// Its exponential generating function is (e^x - 1)^K / K!. O(N log N).

use algo::combinatorics::stirling_second_column;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, k): (usize, usize) = input.read();
    let column: Vec<Mint> = stirling_second_column(k, n + 1);
    out.line(&column[k..]);
}
