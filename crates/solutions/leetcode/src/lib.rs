//! Code that several LeetCode problems share, and that is not for the library.

use algo::generate::Random;

/// A random binary tree with values within ±100, in LeetCode's text. A place for a child stays empty
/// `gaps_in_ten` times in ten, unless it is the last one open.
pub fn level_order(random: &mut impl Random, mut nodes: usize, gaps_in_ten: u64) -> String {
    let (mut items, mut open_places) = (Vec::new(), 1);
    while nodes > 0 {
        if open_places > 1 && random.chance(gaps_in_ten, 10) {
            items.push("null".to_owned());
            open_places -= 1;
        } else {
            items.push(random.range(-100..=100).to_string());
            open_places += 1;
            nodes -= 1;
        }
    }
    format!("[{}]", items.join(","))
}
