// The nearest fractions on each side, with numbers up to N.
//
// Go down the Stern–Brocot tree, a run at a time, until the next node is too large. O(log N) a
// case.

use algo::io::{Input, Output};
use algo::number::SternBrocot;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let (limit, fraction) = input.read();
        out.line(SternBrocot::approximate(fraction, limit));
    }
}
