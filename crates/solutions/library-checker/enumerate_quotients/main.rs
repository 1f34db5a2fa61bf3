// The distinct values of N / x.
//
// They are all numbers up to √N, and N over each of those. O(√N).

use algo::io::{Input, Output};
use algo::number::quotients;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    out.line(quotients(n).len());
    out.words(quotients(n));
}
