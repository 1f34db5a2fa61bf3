// The roots of a polynomial.
//
// They are those of its gcd with x^p - x, which random gcds split. O(N log² N log p).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::roots;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n: usize = input.read();
    let roots = roots(&input.vec::<Mint>(n + 1));
    out.line(roots.len());
    out.line(roots);
}
