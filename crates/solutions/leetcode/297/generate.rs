// A tree with some children missing.

use algo::generate::Generator;
use leetcode::level_order;

fn main() {
    let mut random = Generator::from_args();
    let nodes = random.size(0..=8, 10_000);
    println!("{}", level_order(&mut random, nodes, 3));
}
