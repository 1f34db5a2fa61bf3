// The determinant of a sparse matrix.
//
// Wiedemann: scale the rows at random, and find the characteristic polynomial as the recurrence of
// u · A^i · v. O(N (N + K)).

use algo::io::{Input, Output};
use algo::matrix::sparse_determinant;
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, k) = input.read();
    out.line(sparse_determinant(n, &input.vec::<(usize, usize, Mint)>(k)));
}
