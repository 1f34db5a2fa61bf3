// k-th roots modulo a prime.
//
// A power undoes the part of k that is coprime to p - 1. For each other prime of k, correct a guess
// digit by digit, as Tonelli and Shanks do for 2. O(p^(1/4) + log³ p) a case.

use algo::io::{Input, Output};
use algo::number::kth_root_mod;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let (k, value, prime) = input.read();
        out.line_or(kth_root_mod(value, k, prime), -1);
    }
}
