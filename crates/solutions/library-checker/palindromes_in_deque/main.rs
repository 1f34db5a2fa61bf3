// Palindromes in Deque: an eertree, with a mark at both ends of each palindrome that is no prefix
// or suffix of a longer one. A change at an end touches only two such marks. O(Q log Q).

use algo::io::{Input, Output};
use algo::string::PalindromeTree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let mut text = PalindromeTree::new();
    for _ in 0..input.read() {
        match input.read::<u8>() {
            0 => text.push_front(input.word()[0]),
            1 => text.push_back(input.word()[0]),
            2 => _ = text.pop_front(),
            _ => _ = text.pop_back(),
        }
        out.line((
            text.distinct(),
            text.length(text.longest_prefix()),
            text.length(text.longest_suffix()),
        ));
    }
}
