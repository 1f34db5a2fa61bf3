// Nim products.
//
// Karatsuba's way on the halves, down to logarithms of 16 bits. O(1) a case.

use algo::io::{Input, Output};
use algo::number::nim_product;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    // With no printing between them, the processor overlaps one query with the next.
    let products: Vec<u64> =
        (0..input.read::<usize>()).map(|_| nim_product(input.read(), input.read())).collect();
    out.lines(products);
}
