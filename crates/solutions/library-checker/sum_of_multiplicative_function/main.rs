// The sum up to N of the multiplicative f with f(p^e) = a·e + b·p.
//
// Sieve the count and the sum of the primes up to each N / i. Then go through the numbers without
// their greatest prime factor. O(N^(3/4) / log N).

use algo::io::{Input, Output};
use algo::modint::ModInt;
use algo::number::QuotientSums;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let (n, a, b): (u64, Mint, Mint) = input.read();
        let counts = QuotientSums::from_fn(n, |v| v).over_primes();
        let half = Mint::new(1) / 2;
        let sums = QuotientSums::from_fn(n, |v| half * v * (v + 1)).over_primes();
        let at_primes = QuotientSums::from_fn(n, |v| a * counts.at(v) + b * sums.at(v));
        out.line(at_primes.multiplicative_sum(|p, e| a * e + b * p));
    }
}

type Mint = ModInt<469_762_049>;
