// Distinct cards.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let cards = random.size(1..=8, 1000);
    println!("{:?}", random.distinct(cards, 1..=1_000_000));
}
