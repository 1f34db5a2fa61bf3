// Calls on twice as many keys as fit, so that about half of them miss.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let capacity = random.size(1..=3, 3000);
    let (mut names, mut arguments) = (vec!["LRUCache"], vec![vec![capacity]]);
    for _ in 0..random.size(1..=15, 200_000) {
        let key = random.range(0..2 * capacity);
        let is_put = random.chance(1, 2);
        names.push(if is_put { "put" } else { "get" });
        arguments.push(if is_put { vec![key, random.range(0..=100_000)] } else { vec![key] });
    }
    println!("{names:?}\n{arguments:?}");
}
