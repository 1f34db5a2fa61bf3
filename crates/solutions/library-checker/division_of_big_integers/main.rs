// Quotient and remainder of integers of up to two million digits.
//
// Find the upper half of the quotient and then the lower. For each, the divisor's top limbs alone
// give the answer to within one, and a single product mends it. O(n log² n).

use algo::bigint::BigInt;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let (a, b): (BigInt, BigInt) = input.read();
        out.line(a.div_rem(&b));
    }
}
