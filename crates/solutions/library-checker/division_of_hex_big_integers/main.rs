// Quotients and remainders of huge hexadecimal integers.
//
// The upper limbs give half of the quotient at a time. O(n log² n).

use algo::bigint::HexInt;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let (a, b): (HexInt, HexInt) = input.read();
        out.line(a.div_rem(&b));
    }
}
