// Bundled by pasteup from crates/solutions/leetcode/5/main.rs

// LeetCode 5, Longest Palindromic Substring.
//
// Grow a palindrome from each letter and from each gap, and keep the longest. O(n²).

impl Solution {
    pub fn longest_palindrome(s: String) -> String {
        let bytes = s.as_bytes();
        let around = |centre: usize| {
            let (start, end) = (centre / 2, centre - centre / 2);
            let sides = bytes[..start].iter().rev().zip(&bytes[end..]);
            let reach = sides.take_while(|(left, right)| left == right).count();
            &s[start - reach..end + reach]
        };
        (0..2 * s.len()).map(around).max_by_key(|palindrome| palindrome.len()).unwrap().to_owned()
    }
}
