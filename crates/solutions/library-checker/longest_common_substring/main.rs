// Longest Common Substring: sort the suffixes of S and T together. Two suffixes share the least of
// what the neighbours between them share, so one scan finds the best pair. O(|S| + |T|).

use algo::io::{Input, Output};
use algo::string::longest_common_substring;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (in_s, in_t) = longest_common_substring(&input.word(), &input.word());
    out.line((in_s.start, in_s.end, in_t.start, in_t.end));
}
