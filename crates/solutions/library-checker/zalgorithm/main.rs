// For each suffix, how much of it is a prefix.
//
// Inside a stretch that is known to copy the prefix, start from the value at the same place in the
// prefix. Each further comparison that succeeds moves the end of that stretch on. O(N).

use algo::io::{Input, Output};
use algo::string::z_algorithm;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    out.line(z_algorithm(&input.word()));
}
