// Add signed integers of up to two million digits.
//
// Keep nine decimal digits to a limb, so that reading and printing need no change of base. With
// unlike signs, take the lesser magnitude from the greater. O(n).

use algo::bigint::BigInt;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let (a, b): (BigInt, BigInt) = input.read();
        out.line(a + b);
    }
}
