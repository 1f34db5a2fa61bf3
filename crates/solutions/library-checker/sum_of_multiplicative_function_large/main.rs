// The sum up to N of the multiplicative f with f(p^e) = a·e + b·p.
//
// The logarithm of a Dirichlet series has terms at prime powers only. So the logarithms of those
// of 1 and of k give the sums of f over the primes, and an exponential leads back to all numbers.
// With the primes up to N^(1/5) taken apart, both end at the fourth power. O(N^(7/10) / log N).

use algo::io::{Input, Output};
use algo::modint::ModInt;
use algo::number::QuotientSums;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let (n, a, b): (u64, Mint, Mint) = input.read();
        let counts = QuotientSums::from_fn(n, Mint::new).over_primes_by_log();
        let half = Mint::new(1) / 2;
        let sums = QuotientSums::from_fn(n, |v| half * v * (v + 1)).over_primes_by_log();
        let at_primes = QuotientSums::from_fn(n, |v| a * counts.at(v) + b * sums.at(v));
        out.line(at_primes.multiplicative_sum_by_exp(|p, e| a * e + b * p));
    }
}

type Mint = ModInt<469_762_049>;
