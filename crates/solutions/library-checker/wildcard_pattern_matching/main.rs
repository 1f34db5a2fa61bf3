// Wildcard Pattern Matching: at a match, the squared differences of the letters add up to 0.
// Expanded, that sum is three convolutions. They are needed only where comparing letter by letter
// proves slow. O(N log N).

use algo::io::{Input, Output};
use algo::string::find_with_wildcards;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (text, pattern) = (input.word(), input.word());
    let mut matched = vec![b'0'; text.len() - pattern.len() + 1];
    find_with_wildcards(&text, &pattern, b'*').into_iter().for_each(|start| matched[start] = b'1');
    out.line(matched);
}
