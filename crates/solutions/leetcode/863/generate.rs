// A tree, one of its values, and a distance.

use algo::generate::{Generator, Random};
use leetcode::search_tree;

fn main() {
    let mut random = Generator::from_args();
    let nodes = random.size(1..=8, 500);
    let (target, k) = (random.range(0..nodes), random.size(0..=4, 9));
    println!("{}\n{target}\n{k}", search_tree(&mut random, nodes));
}
