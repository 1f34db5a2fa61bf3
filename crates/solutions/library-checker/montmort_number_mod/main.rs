// The numbers of derangements up to N, modulo M.
//
// D(n) = n · D(n - 1) + (-1)^n. O(N).

use algo::combinatorics::derangements;
use algo::io::{Input, Output};
use algo::modint::RuntimeModInt as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m): (usize, u32) = input.read();
    Mint::set_modulus(m);
    out.line(&derangements::<Mint>(n + 1)[1..]);
}
