// Bundled by pasteup from crates/solutions/leetcode/27/main.rs

// LeetCode 27, Remove Element.
//
// Keep the other items, in their order. O(n).

impl Solution {
    pub fn remove_element(nums: &mut Vec<i32>, val: i32) -> i32 {
        nums.retain(|&item| item != val);
        nums.len() as i32
    }
}
