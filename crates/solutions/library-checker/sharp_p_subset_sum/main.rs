// How many subsets have each sum up to T.
//
// The product of all 1 + x^s is the exp of a sum of sparse logarithms. O(N + T log T).

use algo::combinatorics::count_subset_sums;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, t): (usize, usize) = input.read();
    let counts: Vec<Mint> = count_subset_sums(&input.vec(n), t + 1);
    out.line(&counts[1..]);
}
