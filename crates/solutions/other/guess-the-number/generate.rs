// The range and the secret.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let n = random.size(1..=20, 1_000_000_000);
    println!("{n} {}", random.range(1..=n));
}
