// Number of Ways to Paint N × 3 Grid: count its proper colourings in three colours.
//
// Up to renaming the colours, a row is ABA or ABC. So there are two states, and the power n - 1 of
// their 2×2 matrix counts the ways on from the first row. O(log n).

use algo::dp::grid_colourings;
use algo::modint::Mod1000000007;

algo::leetcode::stand_ins!();

impl Solution {
    pub fn num_of_ways(n: i32) -> i32 {
        grid_colourings::<Mod1000000007>(n as u64, 3, 3).value() as i32
    }
}
