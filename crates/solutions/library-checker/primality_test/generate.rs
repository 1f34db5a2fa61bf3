// `primes` are the slowest: each has to pass every base.

use algo::generate::{Generator, Random};
use algo::io::Output;
use algo::number::is_prime;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (q, digits) = (random.size(1..=10, 100_000), random.size(1..=6, 18));
    let mut numbers = random.vec(q, 1..=10u64.pow(digits as u32));
    if random.shape() == Some("primes") {
        let largest = (1..10u64.pow(18)).rev().filter(|&n| is_prime(n)).take(1000);
        numbers = largest.collect::<Vec<_>>().repeat(q / 1000);
    }
    out.line(q);
    out.lines(numbers);
}
