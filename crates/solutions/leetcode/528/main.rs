// LeetCode 528, Random Pick with Weight.
//
// Lay the weights end to end, draw a point, and find its stretch by binary search. O(log n) a pick.

use algo::random::{Random, Rng};

algo::leetcode::stand_ins!();

struct Solution {
    ends: Vec<i32>,
    random: Rng,
}

impl Solution {
    fn new(mut w: Vec<i32>) -> Self {
        for index in 1..w.len() {
            w[index] += w[index - 1];
        }
        Self { ends: w, random: Rng::new(528) }
    }

    fn pick_index(&mut self) -> i32 {
        let point = self.random.range(0..self.ends[self.ends.len() - 1]);
        self.ends.partition_point(|&end| end <= point) as i32
    }
}
