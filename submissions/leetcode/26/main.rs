// Bundled by pasteup from crates/solutions/leetcode/26/main.rs

// LeetCode 26, Remove Duplicates from Sorted Array.
//
// Equal values stand side by side, so a value is new if it differs from the last one kept. The kept
// values grow at the front, never ahead of the reading. O(n).

impl Solution {
    pub fn remove_duplicates(nums: &mut Vec<i32>) -> i32 {
        let mut kept = 1;
        for index in 1..nums.len() {
            if nums[index] != nums[kept - 1] {
                nums[kept] = nums[index];
                kept += 1;
            }
        }
        kept as i32
    }
}
