// The product of many polynomials.
//
// Multiply the products of the two halves. O(D log D log N).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::poly::product_of_all;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let mut factors: Vec<Vec<Mint>> = Vec::new();
    for _ in 0..input.read::<usize>() {
        let degree: usize = input.read();
        factors.push(input.vec(degree + 1));
    }
    out.line(product_of_all(&factors));
}
