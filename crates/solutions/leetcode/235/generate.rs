// A search tree, and two of its values.

use algo::generate::{Generator, Random};
use leetcode::search_tree;

fn main() {
    let mut random = Generator::from_args();
    let nodes = random.size(2..=8, 100_000);
    let values = random.distinct(2, 0..nodes);
    println!("{}\n{}\n{}", search_tree(&mut random, nodes), values[0], values[1]);
}
