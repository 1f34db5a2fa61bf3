// The partition numbers up to N.
//
// They are the inverse of a series with terms only at the pentagonal numbers. O(N log N).

use algo::combinatorics::partition_numbers;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let numbers: Vec<Mint> = partition_numbers(input.read::<usize>() + 1);
    out.line(numbers);
}
