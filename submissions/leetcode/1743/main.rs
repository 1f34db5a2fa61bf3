// Bundled by pasteup from crates/solutions/leetcode/1743/main.rs

// LeetCode 1743, Restore the Array From Adjacent Pairs.
//
// The pairs form a path. Start at a value with one neighbour, and never turn back. O(n log n).

use std::collections::BTreeMap;

impl Solution {
    pub fn restore_array(adjacent_pairs: Vec<Vec<i32>>) -> Vec<i32> {
        let mut neighbours: BTreeMap<i32, Vec<i32>> = BTreeMap::new();
        for pair in &adjacent_pairs {
            neighbours.entry(pair[0]).or_default().push(pair[1]);
            neighbours.entry(pair[1]).or_default().push(pair[0]);
        }
        let (&end, next) = neighbours.iter().find(|(_, next)| next.len() == 1).unwrap();
        let mut array = vec![end, next[0]];
        for last in 1..adjacent_pairs.len() {
            let next = neighbours[&array[last]].iter().find(|&&next| next != array[last - 1]);
            array.push(*next.unwrap());
        }
        array
    }
}
