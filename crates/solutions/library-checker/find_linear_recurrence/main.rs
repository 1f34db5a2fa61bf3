// Find a shortest linear recurrence for a sequence.
//
// Berlekamp-Massey: read the terms in order, and where the recurrence so far is wrong, mend it with
// a shifted multiple of an earlier one that was wrong too. O(N²).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::find_recurrence;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let coefficients = find_recurrence(&input.vec::<Mint>(n));
    out.line(coefficients.len());
    out.line(coefficients);
}
