// The number of a formula, and z.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    println!("{}\n{}", random.range(1..=9), random.size(1..=20, 100));
}
