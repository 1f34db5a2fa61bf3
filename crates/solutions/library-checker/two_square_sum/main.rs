// All ways to write N as a sum of two squares.
//
// Each prime that is 1 modulo 4 splits into two Gaussian primes; choose how many of each.
// O(N^(1/4)) a case, and the output.

use algo::io::{Input, Output};
use algo::number::two_square_sums;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let pairs = two_square_sums(input.read());
        out.line(pairs.len());
        out.lines(pairs);
    }
}
