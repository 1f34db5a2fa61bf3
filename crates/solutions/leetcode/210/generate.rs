// Prerequisites with no cycle.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let courses = random.size(1..=6, 2000);
    let (order, mut pairs) = (random.permutation(courses), Vec::new());
    for later in 1..courses {
        let count = random.range(0..=later.min(20));
        pairs.extend(
            random.distinct(count, 0..later).into_iter().map(|at| [order[later], order[at]]),
        );
    }
    println!("{courses}\n{pairs:?}");
}
