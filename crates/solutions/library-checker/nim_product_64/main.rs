// Nim products.
//
// Karatsuba's way on the halves, down to logarithms of 16 bits. O(1) a case.

use algo::io::{Input, Output};
use algo::number::nim_product;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let count = input.read();
    let pairs = input.vec::<(u64, u64)>(count);
    // With no printing between them, the processor overlaps one query with the next.
    let products: Vec<u64> = pairs.into_iter().map(|(a, b)| nim_product(a, b)).collect();
    out.lines(products);
}
