// Bundled by pasteup from crates/solutions/leetcode/1/main.rs

// LeetCode 1, Two Sum.
//
// Go through the numbers, remembering where each was seen. A number ends the pair if its complement
// has been seen. O(n).

use std::collections::HashMap;

impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut seen_at = HashMap::new();
        for (index, number) in (0..).zip(nums) {
            if let Some(&earlier) = seen_at.get(&(target - number)) {
                return vec![earlier, index];
            }
            seen_at.insert(number, index);
        }
        unreachable!("the statement promises a pair")
    }
}
