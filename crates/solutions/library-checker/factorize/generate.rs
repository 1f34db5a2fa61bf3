// `max` has products of two primes near 10^9, which take the most steps.

use algo::generate::{Generator, Random};
use algo::io::Output;
use algo::number::is_prime;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let q = random.size(1..=10, 100);
    out.line(q);
    for _ in 0..q {
        if random.shape().is_some() {
            let mut prime =
                || (2u64..random.range(900_000_000..1_000_000_000)).rfind(|&p| is_prime(p));
            out.line(prime().unwrap() * prime().unwrap());
        } else {
            out.line(random.range(1..=1000) * random.range(1..=1000));
        }
    }
}
