// Invert a matrix modulo 998244353.
//
// The row operations that turn it into the identity turn the identity into its inverse. O(N³).

use algo::io::{Input, Output};
use algo::matrix::Matrix;
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let a = Matrix::<Mint>::from_fn(n, n, |_, _| input.read());
    match a.inverse() {
        Some(inverse) => out.lines(inverse.rows()),
        None => out.line(-1),
    }
}
