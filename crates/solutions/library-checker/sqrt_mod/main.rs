// Square roots modulo a prime.
//
// The Jacobi symbol says whether there is one. If p ≡ 3 modulo 4, it is a power. Else it comes from
// a power in the field of p² elements, which a Lucas sequence gives. Expected O(log p) a case.

use algo::io::{Input, Output};
use algo::number::sqrt_mod;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let (value, prime) = input.read();
        out.line_or(sqrt_mod(value, prime), -1);
    }
}
