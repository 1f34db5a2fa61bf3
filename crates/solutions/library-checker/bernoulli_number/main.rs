// The Bernoulli numbers up to N.
//
// Their exponential generating function is x / (e^x - 1). O(N log N).

use algo::combinatorics::bernoulli_numbers;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let numbers: Vec<Mint> = bernoulli_numbers(input.read::<usize>() + 1);
    out.line(numbers);
}
