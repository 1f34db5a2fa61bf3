// The inverse of a power series in two variables.
//
// Newton's method, on products that are cut to the same shape. O(NM log NM).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::multivariate_inverse;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m): (usize, usize) = input.read();
    out.lines(multivariate_inverse(&[m, n], &input.vec::<Mint>(n * m)).chunks(m));
}
