// Find a determinant under a modulus that need not be prime.
//
// Euclid's algorithm on two rows clears an entry without a division. O(N³ + N² log m).

use algo::io::{Input, Output};
use algo::matrix::Matrix;
use algo::modint::RuntimeModInt as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    Mint::set_modulus(input.read());
    let a = Matrix::<Mint>::from_fn(n, n, |_, _| input.read());
    out.line(a.determinant_any_modulus());
}
