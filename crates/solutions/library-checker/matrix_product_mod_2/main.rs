// Multiply two matrices modulo 2.
//
// Table the 256 sums of each eight rows of B. A byte of A then picks one, which is added 64 entries
// at a time. O(NMK / 512).

use algo::io::{Input, Output};
use algo::matrix::BitMatrix;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m, k): (usize, usize, usize) = input.read();
    let a = BitMatrix::from_digits(m, (0..n).map(|_| input.word()));
    let b = BitMatrix::from_digits(k, (0..m).map(|_| input.word()));
    out.line(&a * &b);
}
