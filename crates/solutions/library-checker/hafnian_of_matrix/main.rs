// Sum the products of the entries over all ways to pair up the indices, modulo 998244353.
//
// With 2i and 2i + 1 joined too, a pairing is a set of cycles. Walk them one by one, and keep only
// which of the N / 2 twins are used and where the walk stands. O(N² 2^(N/2)).

use algo::io::{Input, Output};
use algo::matrix::Matrix;
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let a = Matrix::<Mint>::from_fn(n, n, |_, _| input.read());
    out.line(a.hafnian());
}
