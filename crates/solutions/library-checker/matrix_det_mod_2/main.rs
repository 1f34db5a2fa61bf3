// Find a determinant modulo 2.
//
// It is 1 just if the rank is full. Eliminate 64 entries at a time, and eight pivots at a time
// through a table of their sums. O(N³ / 512).

use algo::io::{Input, Output};
use algo::matrix::BitMatrix;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let a = BitMatrix::from_digits(n, (0..n).map(|_| input.word()));
    out.line(u8::from(a.rank() == n));
}
