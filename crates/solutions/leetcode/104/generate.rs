// A bushy tree, or with the shape `path` one that is all depth.

use algo::generate::Generator;
use leetcode::level_order;

fn main() {
    let mut random = Generator::from_args();
    let nodes = random.size(0..=8, 10_000);
    let gaps_in_ten = if random.shape() == Some("path") { 10 } else { 3 };
    println!("{}", level_order(&mut random, nodes, gaps_in_ten));
}
