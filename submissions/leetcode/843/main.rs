// Bundled by pasteup from crates/solutions/leetcode/843/main.rs

// LeetCode 843, Guess the Word.
//
// Each answer rules out the words that would have given another. Guess the word whose largest group
// of such words is the smallest. O(n²) a guess.

impl Solution {
    pub fn find_secret_word(mut words: Vec<String>, master: &Master) {
        loop {
            let largest_group = |guess: &&String| {
                let mut groups = [0; 7];
                words.iter().for_each(|word| groups[matches(guess, word)] += 1);
                groups.into_iter().max()
            };
            let guess = words.iter().min_by_key(largest_group).unwrap().clone();
            let answer = master.guess(guess.clone()) as usize;
            if answer == guess.len() {
                return;
            }
            words.retain(|word| matches(&guess, word) == answer);
        }
    }
}

fn matches(a: &str, b: &str) -> usize {
    a.bytes().zip(b.bytes()).filter(|(a, b)| a == b).count()
}
