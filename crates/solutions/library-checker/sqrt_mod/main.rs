// Square roots modulo a prime.
//
// Euler's criterion says whether there is one. Tonelli-Shanks starts from a guess that is off by a
// root of unity of order 2^k, and halves that order in each round. O(log² p) a case.

use algo::io::{Input, Output};
use algo::number::sqrt_mod;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let (value, prime) = input.read();
        out.line_or(sqrt_mod(value, prime), -1);
    }
}
