// The distinct non-empty subsequences.
//
// An item doubles the count, but for what its last copy has made already. O(N log N).

use algo::combinatorics::count_subsequences;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    out.line(count_subsequences::<Mint>(&input.vec::<u32>(n)) - 1);
}
