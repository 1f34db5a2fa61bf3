// Test numbers up to 10^18 for primality.
//
// Miller-Rabin to base 2 and a Lucas test: no composite below 2^64 passes both. O(log n) a number.

use algo::io::{Input, Output};
use algo::number::is_prime;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        out.line(if is_prime(input.read::<u64>()) { "Yes" } else { "No" });
    }
}
