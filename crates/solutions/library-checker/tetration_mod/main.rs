// Towers of powers modulo M.
//
// A large exponent counts only modulo the totient, and totients fall to 1 quickly. O(M^(1/4)) a
// case.

use algo::io::{Input, Output};
use algo::number::tetration;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let (base, height, modulus) = input.read();
        out.line(tetration(base, height, modulus));
    }
}
