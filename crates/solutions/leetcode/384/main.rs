// LeetCode 384, Shuffle an Array.
//
// The Fisher–Yates shuffle of a copy. O(n) a call.

use algo::random::{Random, Rng};

algo::leetcode::stand_ins!();

struct Solution {
    nums: Vec<i32>,
    random: Rng,
}

impl Solution {
    fn new(nums: Vec<i32>) -> Self {
        Self { nums, random: Rng::new(384) }
    }

    fn reset(&self) -> Vec<i32> {
        self.nums.clone()
    }

    fn shuffle(&mut self) -> Vec<i32> {
        let mut nums = self.nums.clone();
        self.random.shuffle(&mut nums);
        nums
    }
}
