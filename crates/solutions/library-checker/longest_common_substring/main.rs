// Longest Common Substring: run T through the suffix automaton of S. Where a letter has no move,
// follow links to shorter suffixes. O(26 |S| + |T|).

use algo::io::{Input, Output};
use algo::string::SuffixAutomaton;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (in_s, in_t) = SuffixAutomaton::new(&input.word()).longest_common_substring(&input.word());
    out.line((in_s.start, in_s.end, in_t.start, in_t.end));
}
