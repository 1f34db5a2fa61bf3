// Quotients and remainders of huge hexadecimal integers.
//
// The divisor's reciprocal, from Newton's method, turns them into products. O(n log n).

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
