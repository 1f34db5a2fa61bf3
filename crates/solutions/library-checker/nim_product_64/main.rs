// Nim products.
//
// Karatsuba's way on the halves, down to logarithms of 16 bits. O(1) a case.

use algo::io::{Input, Output};
use algo::number::nim_product;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        out.line(nim_product(input.read(), input.read()));
    }
}
