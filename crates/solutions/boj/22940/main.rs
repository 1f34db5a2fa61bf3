// Linear equations: Gaussian elimination with the largest pivot of each column. The unknowns are
// small integers, so rounding gives them exactly. O(N³).

use algo::io::{Decimals, Input, Output};
use algo::matrix::{Matrix, solve_real};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let rows = input.matrix::<f64>(n, n + 1);
    let right: Vec<f64> = rows.iter().map(|row| row[n]).collect();
    let (unknowns, _) =
        solve_real(&Matrix::from_fn(n, n, |i, j| rows[i][j]), &right, 1e-12).unwrap();
    out.words(unknowns.into_iter().map(|x| Decimals(x, 0)));
}
