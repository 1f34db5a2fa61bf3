// Bundled by pasteup from crates/solutions/leetcode/2104/alt/brute.rs

// LeetCode 2104, Sum of Subarray Ranges.
//
// From each start, extend the subarray and keep its least and greatest item. O(n^2).

impl Solution {
    pub fn sub_array_ranges(nums: Vec<i32>) -> i64 {
        let mut sum = 0;
        for start in 0..nums.len() {
            let (mut least, mut greatest) = (nums[start], nums[start]);
            for &number in &nums[start..] {
                (least, greatest) = (least.min(number), greatest.max(number));
                sum += i64::from(greatest - least);
            }
        }
        sum
    }
}
