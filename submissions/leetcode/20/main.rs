// Bundled by pasteup from crates/solutions/leetcode/20/main.rs

// LeetCode 20, Valid Parentheses.
//
// Keep a stack of the closing brackets that are still owed. Each closing bracket must be the one on
// top, and none may be owed at the end. O(n).

impl Solution {
    pub fn is_valid(s: String) -> bool {
        let mut owed = Vec::new();
        for bracket in s.chars() {
            match bracket {
                '(' => owed.push(')'),
                '[' => owed.push(']'),
                '{' => owed.push('}'),
                _ if owed.last() == Some(&bracket) => owed.truncate(owed.len() - 1),
                _ => return false,
            }
        }
        owed.is_empty()
    }
}
