// The sum of r^i · i^d over i below n.
//
// It differs from its limit by r^n times a polynomial in n, which the first sums fix. O(d + log n).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::{geometric_sum, power_table};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (ratio, d, n): (Mint, u64, u64) = input.read();
    out.line(geometric_sum(&power_table(d, d as usize + 1), ratio, n));
}
