// Painting a Grid With Three Different Colors: count the proper colourings of an m×n grid.
//
// Colour it column by column. The number of ways to go on from a column stays the same when its
// colours are renamed or it is turned upside down, so all such columns merge into one state: for
// m = 5 there are s = 6 states in place of 48. Count how many columns of each state may follow each
// state, and skip ahead by raising that matrix to the power n - 1. O(s³ log n).

use algo::dp::grid_colourings;
use algo::modint::Mod1000000007;

algo::leetcode::stand_ins!();

impl Solution {
    pub fn color_the_grid(m: i32, n: i32) -> i32 {
        grid_colourings::<Mod1000000007>(m as u64, n as u64, 3).value() as i32
    }
}
