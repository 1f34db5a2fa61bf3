// Split numbers up to 10^18 into primes.
//
// An elliptic curve finds a factor p if its number of points modulo p is smooth, and Miller-Rabin
// says when a part is prime. Less than O(n^(1/4)) a number, expected.

use algo::io::{Input, Output};
use algo::number::factorize;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let primes = factorize(input.read::<u64>());
        out.line((primes.len(), primes));
    }
}
