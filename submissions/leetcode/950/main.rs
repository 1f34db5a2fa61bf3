// Bundled by pasteup from crates/solutions/leetcode/950/main.rs

// LeetCode 950, Reveal Cards In Increasing Order.
//
// Play the game backwards, from the highest card: move the bottom card to the top, then put the
// card on it. O(n log n).

use std::collections::VecDeque;

impl Solution {
    pub fn deck_revealed_increasing(mut deck: Vec<i32>) -> Vec<i32> {
        deck.sort_unstable();
        let mut pile = VecDeque::new();
        for card in deck.into_iter().rev() {
            pile.rotate_right(pile.len().min(1));
            pile.push_front(card);
        }
        pile.into()
    }
}
