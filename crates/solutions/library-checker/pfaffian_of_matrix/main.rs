// Find the Pfaffian of an antisymmetric matrix modulo 998244353.
//
// An operation on rows, done on the columns too, keeps it. Clear two rows and columns at a time, and
// multiply the entries that join them. O(N³).

use algo::io::{Input, Output};
use algo::matrix::Matrix;
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = 2 * input.read::<usize>();
    let a = Matrix::<Mint>::from_fn(n, n, |_, _| input.read());
    out.line(a.pfaffian());
}
