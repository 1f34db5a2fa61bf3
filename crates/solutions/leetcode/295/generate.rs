// The first call adds a number, so that there is always a median.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let (mut names, mut arguments) = (vec!["MedianFinder"], vec![vec![]]);
    for call in 0..random.size(1..=12, 50_000) {
        let adds = call == 0 || random.chance(1, 2);
        names.push(if adds { "addNum" } else { "findMedian" });
        arguments.push(random.vec(usize::from(adds), -100_000..=100_000));
    }
    println!("{names:?}\n{arguments:?}");
}
