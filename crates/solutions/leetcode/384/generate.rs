// Mostly shuffles, so that a bias shows.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let length = random.size(1..=4, 50);
    let nums = random.distinct(length, -1_000_000..=1_000_000);
    let (mut names, calls) = (vec!["Solution"], random.size(1..=8, 10_000));
    names.extend((0..calls).map(|_| if random.chance(1, 10) { "reset" } else { "shuffle" }));
    println!("{names:?}\n[[{nums:?}]{}]", ",[]".repeat(calls));
}
