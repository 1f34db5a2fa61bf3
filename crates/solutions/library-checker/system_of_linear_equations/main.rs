// Describe all solutions of A·x = b modulo 998244353.
//
// In the reduced echelon form, the unknowns without a pivot are free. Setting all of them to 0
// gives one solution, and each of them gives one vector of the kernel. O(NM · min(N, M)).

use algo::io::{Input, Output};
use algo::matrix::Matrix;
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    let a = Matrix::<Mint>::from_fn(n, m, |_, _| input.read());
    let Some(solutions) = a.solve(&input.vec(n)) else { return out.line(-1) };
    out.line(solutions.kernel.len());
    out.line(solutions.particular);
    out.lines(solutions.kernel);
}
