// Bundled by pasteup from crates/solutions/leetcode/49/main.rs

// LeetCode 49, Group Anagrams.
//
// Two words are anagrams when each letter occurs equally often in both, so group the words by their
// letter counts. O(L + n log n) for n words of L letters in all.

use std::collections::BTreeMap;

impl Solution {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut groups: BTreeMap<[u8; 26], Vec<String>> = BTreeMap::new();
        for word in strs {
            let mut counts = [0; 26];
            for letter in word.bytes() {
                counts[usize::from(letter - b'a')] += 1;
            }
            groups.entry(counts).or_default().push(word);
        }
        groups.into_values().collect()
    }
}
