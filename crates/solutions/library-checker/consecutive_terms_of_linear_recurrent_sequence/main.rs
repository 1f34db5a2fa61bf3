// M terms of a linear recurrence, from term k on.
//
// They are P / Q, and a window of 1 / Q comes from one half as far out (Bostan and Mori). O(d log d
// log k + M log M).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::recurrence_terms;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (d, start, count) = input.read();
    let (first_terms, coefficients) = (input.vec::<Mint>(d), input.vec(d));
    out.line(recurrence_terms(&first_terms, &coefficients, start, count));
}
