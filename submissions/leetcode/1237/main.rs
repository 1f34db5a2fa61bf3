// Bundled by pasteup from crates/solutions/leetcode/1237/main.rs

// LeetCode 1237, Find Positive Integer Solution for a Given Equation.
//
// As x rises, the y that fits can only fall, so two pointers cross the square once. O(1000) calls.

impl Solution {
    pub fn find_solution(customfunction: &CustomFunction, z: i32) -> Vec<Vec<i32>> {
        let (mut pairs, mut y) = (Vec::new(), 1000);
        for x in 1..=1000 {
            while y > 0 && customfunction.f(x, y) > z {
                y -= 1;
            }
            if y > 0 && customfunction.f(x, y) == z {
                pairs.push(vec![x, y]);
            }
        }
        pairs
    }
}
