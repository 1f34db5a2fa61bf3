// Eertree: each letter ends at most one new palindrome, its longest. That extends a palindrome
// found along the suffix links of the one before. O(N log N).

use algo::io::{Input, Output};
use algo::string::PalindromeTree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (mut tree, mut longest) = (PalindromeTree::new(), Vec::new());
    for letter in input.word() {
        tree.push_back(letter);
        longest.push(tree.longest_suffix());
    }
    out.line(tree.distinct());
    out.lines(
        (1..=tree.distinct())
            .map(|node| (tree.parent(node).map_or(-1, |parent| parent as i32), tree.link(node))),
    );
    out.words(longest);
}
