// Multiply signed integers of up to two million digits.
//
// With nine decimal digits to a limb, the product is a convolution and then carries. Its sums need
// more than 64 bits, so it is done under three primes. O(n log n).

use algo::bigint::BigInt;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let (a, b): (BigInt, BigInt) = input.read();
        out.line(a * b);
    }
}
