// Number of Ways to Paint N × 3 Grid: count its proper colourings in three colours.
//
// Up to renaming the colours, a row is ABA or ABC. So there are two states, and the power n - 1 of
// their 2×2 matrix counts the ways on from the first row. O(log n).

use algo::matrix::SmallMatrix;
use algo::modint::Mod1000000007 as Mint;

algo::leetcode::stand_ins!();

impl Solution {
    pub fn num_of_ways(n: i32) -> i32 {
        let steps = SmallMatrix([[3, 2], [2, 2]].map(|row| row.map(Mint::new)));
        let [aba, abc] = steps.pow(n as u64 - 1).apply_to_column([Mint::new(6); 2]);
        (aba + abc).val() as i32
    }
}
