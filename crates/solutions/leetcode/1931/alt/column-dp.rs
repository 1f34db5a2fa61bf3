// Painting a Grid With Three Different Colors, column by column.
//
// List the s = 3 · 2^(m-1) valid columns by DFS, and build the table of which may stand side by
// side. dp[column][state] counts the colourings up to a column that ends in that state: it is the
// sum of dp[column - 1][left] over every left that fits. O(n · s²).

use algo::modint::Mod1000000007 as Mint;
use algo::search::for_each_sequence;

algo::leetcode::stand_ins!();

impl Solution {
    pub fn color_the_grid(m: i32, n: i32) -> i32 {
        let (m, n) = (m as usize, n as usize);
        let mut states = Vec::new();
        let differs = |above: &[usize], colour| above.last() != Some(&colour);
        for_each_sequence(m, 3, differs, |column| states.push(column.to_vec()));

        let may_touch = |a: &[usize], b: &[usize]| a.iter().zip(b).all(|(x, y)| x != y);
        let fits: Vec<Vec<bool>> =
            states.iter().map(|a| states.iter().map(|b| may_touch(a, b)).collect()).collect();

        let mut dp = vec![vec![Mint::new(1); states.len()]; n];
        for column in 1..n {
            for (state, fits) in fits.iter().enumerate() {
                let lefts = dp[column - 1].iter().zip(fits);
                dp[column][state] = lefts.filter(|&(_, &fit)| fit).map(|(ways, _)| ways).sum();
            }
        }
        dp[n - 1].iter().sum::<Mint>().val() as i32
    }
}
