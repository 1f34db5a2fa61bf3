// Term k of a linear recurrence of order d.
//
// The sequence is a series P(x) / Q(x). Widen the fraction by Q(-x): the denominator then has only
// even powers, so only the half of the numerator with the parity of k matters, and k is halved.
// O(d log d log k).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::recurrence_term;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (d, k) = input.read();
    let (first_terms, coefficients): (Vec<Mint>, _) = (input.vec(d), input.vec(d));
    out.line(recurrence_term(&first_terms, &coefficients, k));
}
