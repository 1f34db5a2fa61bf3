// Evaluate f at M points.
//
// f(p) is the dot product of f with the series 1 / (1 - p·x). Build a tree of the products of these
// factors, divide by the whole product once, and multiply the other half back in on the way down to
// each point. O(N log N + M log² M).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::evaluate_many;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    let (f, points): (Vec<Mint>, _) = (input.vec(n), input.vec(m));
    out.line(evaluate_many(&f, &points));
}
