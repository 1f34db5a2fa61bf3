// Bundled by pasteup from crates/solutions/leetcode/470/main.rs

// LeetCode 470, Implement Rand10() Using Rand7().
//
// Two rolls give one of 49 equal outcomes. The first 40 fall evenly on ten values; on the others,
// roll again. 2.45 rolls on average.

impl Solution {
    pub fn rand10() -> i32 {
        loop {
            let outcome = 7 * (rand7() - 1) + rand7() - 1;
            if outcome < 40 {
                return outcome % 10 + 1;
            }
        }
    }
}
