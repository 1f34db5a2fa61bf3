// A search tree.

use algo::generate::Generator;
use leetcode::search_tree;

fn main() {
    let mut random = Generator::from_args();
    let nodes = random.size(0..=8, 10_000);
    println!("{}", search_tree(&mut random, nodes));
}
