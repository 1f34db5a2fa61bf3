// Nim products.
//
// Karatsuba's way on the halves, down to logarithms of 16 bits. O(1) a case.

use algo::io::{Input, Output};
use algo::number::nim_product;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        // Numbers of 19 or 20 digits are read more quickly as `u128`.
        let (a, b) = input.read::<(u128, u128)>();
        out.line(nim_product(a as u64, b as u64));
    }
}
