// Find the rank of a matrix modulo 2.
//
// Eliminate 64 entries at a time, and eight pivots at a time through a table of their sums.
// O(NM min(N, M) / 512).

use algo::io::{Input, Output};
use algo::matrix::BitMatrix;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m): (usize, usize) = input.read();
    let a = if m >= 64 {
        BitMatrix::from_digits(m, (0..n).map(|_| input.word()))
    } else {
        // Short rows would waste most of each word, and the transpose has the same rank.
        let mut digits = Vec::new();
        while digits.len() < n * m {
            digits.extend(input.word());
        }
        BitMatrix::from_fn(m, n, |i, j| digits[j * m + i] == b'1')
    };
    out.line(a.rank());
}
