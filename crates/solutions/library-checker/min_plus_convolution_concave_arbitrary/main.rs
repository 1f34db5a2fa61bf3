// The min-plus convolution of two sequences, one concave.
//
// A term of the other can only be overtaken by an earlier one, so the candidates form a stack, with
// a binary search for each crossing. O(M log N).

use algo::dp::min_plus_concave;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    let (a, b) = (input.vec::<u32>(n), input.vec(m));
    out.line(min_plus_concave(&a, &b));
}
