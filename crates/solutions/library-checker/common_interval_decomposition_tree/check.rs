// Accepts the answer's tree with its nodes in any order that has parents first.

use algo::check::{checker, require};
use std::collections::BTreeSet;

fn main() {
    checker(|_, output, answer| {
        let [found, expected] = [output, answer].map(|text| {
            let (mut ranges, mut nodes) = (vec![(0, 0)], BTreeSet::new());
            for i in 0..text.read::<i64>() {
                let parent = ranges[(text.read_in(-1..i) + 1) as usize];
                let range = (text.read::<u32>(), u64::from(text.read::<u32>()) + 1);
                require(nodes.insert((range, parent, text.read::<String>())), "a node is repeated");
                ranges.push(range);
            }
            nodes
        });
        require(found == expected, "the tree differs from the answer's");
    });
}
