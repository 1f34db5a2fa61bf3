// LeetCode 1095, Find in Mountain Array.
//
// Three binary searches: for the peak, on the way up, and on the way down. At most 58 calls of
// `get`.

use algo::search::first_true;

algo::leetcode::stand_ins!();

impl Solution {
    pub fn find_in_mountain_array(target: i32, mountain: &MountainArray) -> i32 {
        let length = mountain.length();
        let peak = first_true(0..length - 1, |at| mountain.get(at) > mountain.get(at + 1)).unwrap();
        let is_target = |&at: &i32| mountain.get(at) == target;
        let rising = first_true(0..=peak, |at| mountain.get(at) >= target).filter(is_target);
        let falling =
            || first_true(peak..length, |at| mountain.get(at) <= target).filter(is_target);
        rising.or_else(falling).unwrap_or(-1)
    }
}
