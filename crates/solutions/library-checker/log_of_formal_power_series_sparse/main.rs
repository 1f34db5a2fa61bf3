// The first N coefficients of log f, for a sparse f.
//
// f · g' = f' gives each from K earlier ones. O(NK).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::SparseSeries;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, k) = input.read();
    let f = SparseSeries::new(input.vec::<(usize, Mint)>(k));
    out.line(f.log(n));
}
