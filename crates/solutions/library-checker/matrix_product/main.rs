// Multiply two matrices modulo 998244353.
//
// Sum the products in 64 bits, a tile of the result at a time, and divide once for each entry.
// O(NMK).

use algo::io::{Input, Output};
use algo::matrix::Matrix;
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m, k) = input.read();
    let a = Matrix::<Mint>::from_fn(n, m, |_, _| input.read());
    let b = Matrix::<Mint>::from_fn(m, k, |_, _| input.read());
    out.lines((&a * &b).rows());
}
