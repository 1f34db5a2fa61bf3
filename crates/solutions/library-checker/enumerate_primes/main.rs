// Count the primes up to N, and print every A-th from number B on.
//
// Sieve the numbers coprime to 30, a bit each, in segments that fit the cache. O(N log log N).

use algo::io::{Input, Output};
use algo::number::{count_primes, primes};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, step, first): (u32, usize, usize) = input.read();
    let chosen: Vec<u32> = primes(n).skip(first).step_by(step).collect();
    out.line((count_primes(n.into()), chosen.len()));
    out.line(chosen);
}
