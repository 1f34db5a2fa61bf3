// The sum of r^i · i^d over all i.
//
// A difference operator of order d + 1 leaves nothing of the partial sums but their limit. O(d).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::{geometric_sum_limit, power_table};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (ratio, d): (Mint, u64) = input.read();
    out.line(geometric_sum_limit(&power_table(d, d as usize + 1), ratio));
}
