// A square root of a sparse f, to N coefficients.
//
// The lowest term must be a square. Then 2f · g' = f' · g gives each from K earlier ones. O(NK).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::SparseSeries;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, k) = input.read();
    let f = SparseSeries::new(input.vec::<(usize, Mint)>(k));
    out.line_or(f.sqrt(n), -1);
}
