// Count the primes up to N, and print every A-th from number B on.
//
// Sieve the odd numbers in segments that fit the cache. O(N log log N).

use algo::io::{Input, Output};
use algo::number::primes;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, step, mut wanted): (u64, usize, usize) = input.read();
    let (mut count, mut chosen) = (0, Vec::new());
    for prime in primes(n) {
        if count == wanted {
            chosen.push(prime);
            wanted += step;
        }
        count += 1;
    }
    out.line((count, chosen.len()));
    out.line(chosen);
}
