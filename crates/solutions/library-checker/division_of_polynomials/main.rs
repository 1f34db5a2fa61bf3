// Quotient and remainder of polynomials.
//
// Read from the top down, the quotient is a quotient of power series. O(N log N).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::divide;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    let (f, g) = (input.vec::<Mint>(n), input.vec(m));
    let (quotient, rest) = divide(&f, &g);
    out.line((quotient.len(), rest.len()));
    out.line(quotient);
    out.line(rest);
}
