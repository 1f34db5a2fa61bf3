// Count the different substrings.
//
// Each is a prefix of a suffix. With the suffixes in order, the prefixes that one shares with the
// one before it are just those that were counted already. O(N).

use algo::io::{Input, Output};
use algo::string::{lcp_array, suffix_array};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let text = input.word();
    let n = text.len() as u64;
    let shared = lcp_array(&text, &suffix_array(&text));
    out.line(n * (n + 1) / 2 - shared.iter().map(|&len| len as u64).sum::<u64>());
}
