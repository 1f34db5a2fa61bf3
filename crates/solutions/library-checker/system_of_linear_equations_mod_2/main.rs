// Describe all solutions of A·x = b modulo 2.
//
// In the reduced echelon form, the unknowns without a pivot are free. Setting all of them to 0
// gives one solution, and each of them gives one vector of the kernel. O(NM min(N, M) / 512 + M²).

use algo::io::{Input, Output};
use algo::matrix::BitMatrix;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m): (usize, usize) = input.read();
    let a = BitMatrix::from_digits(m, (0..n).map(|_| input.word()));
    let right: Vec<_> = input.word().iter().map(|&digit| digit == b'1').collect();
    let Some(solutions) = a.solve(&right) else { return out.line(-1) };
    out.line(solutions.kernel.len());
    let vectors = [&solutions.particular].into_iter().chain(&solutions.kernel);
    out.lines(vectors.map(|x| x.iter().map(|&bit| b'0' + u8::from(bit)).collect::<Vec<_>>()));
}
