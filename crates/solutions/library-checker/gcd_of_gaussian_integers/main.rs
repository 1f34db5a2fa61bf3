// Greatest common divisors of Gaussian integers.
//
// Euclid's algorithm, with the quotient rounded to the nearest. O(log n) a case.

use algo::io::{Input, Output};
use algo::number::gaussian_gcd;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let (a, b) = input.read();
        out.line(gaussian_gcd(a, b));
    }
}
