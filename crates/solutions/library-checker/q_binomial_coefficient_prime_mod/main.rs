// Gaussian binomials modulo a prime.
//
// Tables of q-factorials, as far as the first that is 0; past it, the q-analogue of Lucas's
// theorem. O(n + T).

use algo::combinatorics::QBinomials;
use algo::io::{Input, Output};
use algo::modint::RuntimeModInt as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (t, m, q): (usize, u32, u32) = input.read();
    Mint::set_modulus(m);
    let queries: Vec<(usize, usize)> = input.vec(t);
    let limit = queries.iter().map(|&(n, _)| n).max().unwrap_or(0);
    let binomials = QBinomials::up_to(limit, Mint::new(q));
    out.lines(queries.iter().map(|&(n, k)| binomials.get(n, k)));
}
