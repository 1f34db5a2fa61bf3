// The least of (Ax + B) mod M over x below N.
//
// Only a value right after a wrap can be lower, and those form a progression modulo A. O(log M) a
// case.

use algo::io::{Input, Output};
use algo::number::min_of_mod;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let (n, m, a, b) = input.read();
        out.line(min_of_mod(n, m, a, b));
    }
}
