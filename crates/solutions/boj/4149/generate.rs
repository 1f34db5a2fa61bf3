// `max` is a product of two primes near 2^31.

use algo::generate::{Generator, Random};
use algo::number::is_prime;

fn main() {
    let mut random = Generator::from_args();
    let n: u64 = if random.shape().is_some() {
        let mut prime = || (2..random.range(2_000_000_000..1 << 31)).rfind(|&p| is_prime(p));
        prime().unwrap() * prime().unwrap()
    } else {
        random.range(2..1_000_000)
    };
    println!("{n}");
}
