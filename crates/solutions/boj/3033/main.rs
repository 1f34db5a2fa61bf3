// Longest repeat: it is the common prefix of two suffixes that are neighbours in sorted order.
// O(L).

use algo::io::Input;
use algo::string::{lcp_array, suffix_array};

fn main() {
    let mut input = Input::stdin();
    let (_, text) = (input.read::<usize>(), input.word());
    println!("{}", lcp_array(&text, &suffix_array(&text)).into_iter().max().unwrap_or(0));
}
