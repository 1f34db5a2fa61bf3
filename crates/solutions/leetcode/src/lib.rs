//! Code that several LeetCode problems share, and that is not for the library.

use std::collections::VecDeque;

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

/// A random binary search tree of the values `0..nodes`, in LeetCode's text.
pub fn search_tree(random: &mut impl Random, nodes: usize) -> String {
    let (mut items, mut waiting) = (Vec::new(), VecDeque::from([(0, nodes)]));
    while let Some((start, end)) = waiting.pop_front() {
        if start == end {
            items.push("null".to_owned());
        } else {
            let root = random.range(start..end);
            items.push(root.to_string());
            waiting.extend([(start, root), (root + 1, end)]);
        }
    }
    format!("[{}]", items.join(",").trim_end_matches([',', 'n', 'u', 'l']))
}

/// A random list of `items` integers and shorter lists, in LeetCode's text.
pub fn nested_list(random: &mut impl Random, items: usize) -> String {
    let item = |_| match random.range(0..8) {
        inner @ 0..=3 => nested_list(random, inner),
        _ => random.range(-1_000_000..=1_000_000).to_string(),
    };
    format!("[{}]", (0..items).map(item).collect::<Vec<_>>().join(","))
}
