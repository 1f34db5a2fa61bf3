// Row N of the Stirling numbers of the second kind.
//
// Inclusion and exclusion over the empty sets is one convolution. O(N log N).

use algo::combinatorics::stirling_second_row;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let row: Vec<Mint> = stirling_second_row(input.read());
    out.line(row);
}
