// Bundled by pasteup from crates/solutions/leetcode/443/main.rs

// LeetCode 443, String Compression.
//
// A run never grows when it is written, so the writing stays behind the reading. O(n).

impl Solution {
    pub fn compress(chars: &mut Vec<char>) -> i32 {
        let (mut read, mut written) = (0, 0);
        while let Some(&letter) = chars.get(read) {
            let run = chars[read..].iter().take_while(|&&next| next == letter).count();
            let count = if run > 1 { run.to_string() } else { String::new() };
            for symbol in [letter].into_iter().chain(count.chars()) {
                chars[written] = symbol;
                written += 1;
            }
            read += run;
        }
        written as i32
    }
}
