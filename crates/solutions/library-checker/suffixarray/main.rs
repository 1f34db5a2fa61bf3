// Sort the suffixes of a string.
//
// SA-IS: the order of the suffixes that are less than both their neighbours gives the order of all
// in two scans. They are at most half, and are sorted as the suffixes of a shorter string. O(N).

use algo::io::{Input, Output};
use algo::string::suffix_array;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    out.line(suffix_array(&input.word()));
}
