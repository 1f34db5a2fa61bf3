// The irreducible factors of a polynomial modulo a prime.
//
// Those of degree d divide x^(p^d) - x, and random gcds part them (Cantor and Zassenhaus). O(N²
// log² N log p).

use algo::io::{Input, Output};
use algo::modint::RuntimeModInt as Mint;
use algo::poly::irreducible_factors;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, p): (usize, u32) = input.read();
    Mint::set_modulus(p);
    let factors = irreducible_factors(&input.vec::<Mint>(n + 1));
    out.line(factors.len());
    for (factor, count) in factors {
        out.line((count, factor.len() - 1, factor));
    }
}
