// The rank of a matrix.
//
// Gaussian elimination. O(NM min(N, M)).

use algo::io::{Input, Output};
use algo::matrix::Matrix;
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    let a = Matrix::from_fn(n, m, |_, _| input.read::<Mint>());
    out.line(a.rank());
}
