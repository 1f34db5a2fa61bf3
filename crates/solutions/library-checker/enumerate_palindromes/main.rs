// The longest palindrome about each centre.
//
// Manacher: inside a known palindrome, a centre starts from the length at its mirror image. Each
// further comparison that succeeds moves the furthest end on. O(N).

use algo::io::{Input, Output};
use algo::string::palindrome_lengths;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    out.line(palindrome_lengths(&input.word()));
}
