// `max` has one letter only, so the pattern matches wherever it fits.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let alphabet = if random.shape().is_some() { "a" } else { "a " };
    for len in [random.size(1..=20, 1_000_000), random.size(1..=3, 500_000)] {
        println!("{}", random.string(len, alphabet));
    }
}
