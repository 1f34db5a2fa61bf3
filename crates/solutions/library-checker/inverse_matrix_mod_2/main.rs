// Invert a matrix modulo 2.
//
// The row operations that turn it into the identity turn the identity into its inverse. They take
// 64 entries at a time, and eight pivots at a time through a table of their sums. O(N³ / 512).

use algo::io::{Input, Output};
use algo::matrix::BitMatrix;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let a = BitMatrix::from_digits(n, (0..n).map(|_| input.word()));
    out.line_or(a.inverse(), -1);
}
