// The Bell numbers up to N.
//
// Their exponential generating function is exp(e^x - 1). O(N log N).

use algo::combinatorics::bell_numbers;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let numbers: Vec<Mint> = bell_numbers(input.read::<usize>() + 1);
    out.line(numbers);
}
