// Quotient and remainder of integers of up to two million digits.
//
// Newton's method gives the divisor's reciprocal. A product with that gives each long piece of the
// quotient to within one, and a product with the divisor mends it. O(n log n).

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
