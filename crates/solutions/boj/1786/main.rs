// Find: all occurrences of P in T, overlaps included.
//
// Knuth-Morris-Pratt: after a mismatch, go on from the longest border of what was matched. Spaces
// count, at the ends too, so both are read as whole lines. O(|T| + |P|).

use algo::io::{Input, Output};
use algo::string::find_all;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (text, pattern) = (input.line(), input.line());
    let starts = find_all(text.as_bytes(), pattern.as_bytes());
    out.line(starts.len());
    out.words(starts.iter().map(|start| start + 1));
}
