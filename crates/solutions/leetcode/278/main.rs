// LeetCode 278, First Bad Version.
//
// The versions are good up to a point and bad from there on, so halve the range. O(log n)
// questions.

use algo::search::first_true;

algo::leetcode::stand_ins!();

impl Solution {
    pub fn first_bad_version(&self, n: i32) -> i32 {
        first_true(1..=n, |version| self.isBadVersion(version)).unwrap()
    }
}
