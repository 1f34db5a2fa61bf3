// Bundled by pasteup from crates/solutions/leetcode/344/main.rs

// LeetCode 344, Reverse String.
//
// Swap each character of the first half with its mirror in the second, which is what `reverse`
// does. O(n), in place.

impl Solution {
    pub fn reverse_string(s: &mut Vec<char>) {
        s.reverse();
    }
}
