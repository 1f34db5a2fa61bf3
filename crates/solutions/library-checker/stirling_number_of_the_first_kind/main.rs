// Row N of the Stirling numbers of the first kind.
//
// They are the coefficients of a falling factorial, whose second half is a shift of its first. O(N
// log N).

use algo::combinatorics::stirling_first_row;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let row: Vec<Mint> = stirling_first_row(input.read());
    out.line(row);
}
