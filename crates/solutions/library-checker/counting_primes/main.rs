// Count the primes up to N ≤ 10^11.
//
// Run the sieve on counts only. How many numbers up to v a prime p strikes out follows from the
// count up to v / p, and only the 2√N values N / i ever occur as v. O(N^(3/4) / log N).

use algo::io::{Input, Output};
use algo::number::count_primes;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    out.line(count_primes(input.read()));
}
