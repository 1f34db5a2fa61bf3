// Bundled by pasteup from crates/solutions/leetcode/2227/main.rs

// LeetCode 2227, Encrypt and Decrypt Strings.
//
// Encrypt the whole dictionary once, and count each result. Decrypting is then a look-up. O(length)
// a call.

use std::collections::HashMap;

struct Encrypter {
    values: HashMap<char, String>,
    counts: HashMap<String, i32>,
}

impl Encrypter {
    fn new(keys: Vec<char>, values: Vec<String>, dictionary: Vec<String>) -> Self {
        let mut encrypter =
            Self { values: keys.into_iter().zip(values).collect(), counts: HashMap::new() };
        for word in dictionary {
            let encrypted = encrypter.encrypt(word);
            *encrypter.counts.entry(encrypted).or_default() += 1;
        }
        encrypter
    }

    fn encrypt(&self, word1: String) -> String {
        let values = word1.chars().map(|key| self.values.get(&key).map(String::as_str));
        values.collect::<Option<_>>().unwrap_or_default()
    }

    fn decrypt(&self, word2: String) -> i32 {
        self.counts.get(&word2).copied().unwrap_or(0)
    }
}
