// Few weights and many picks, so that a bias shows.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let (length, calls) = (random.size(1..=4, 10), random.size(1..=8, 10_000));
    let names = [vec!["Solution"], vec!["pickIndex"; calls]].concat();
    println!("{names:?}\n[[{:?}]{}]", random.vec(length, 1..=100_000), ",[]".repeat(calls));
}
