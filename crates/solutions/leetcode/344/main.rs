// LeetCode 344, Reverse String.
//
// Swap each character of the first half with its mirror in the second, which is what `reverse`
// does. O(n), in place.

algo::leetcode::stand_ins!();

impl Solution {
    pub fn reverse_string(s: &mut Vec<char>) {
        s.reverse();
    }
}
