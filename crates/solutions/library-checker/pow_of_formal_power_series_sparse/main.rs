// The first N coefficients of f^M, for a sparse f.
//
// Take out the lowest term. Then f · g' = M · f' · g gives each from K earlier ones. O(NK).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::SparseSeries;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, k, exponent) = input.read();
    let f = SparseSeries::new(input.vec::<(usize, Mint)>(k));
    out.line(f.pow(exponent, n));
}
