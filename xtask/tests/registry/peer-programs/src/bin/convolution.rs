// n m, then n and m coefficients. Prints the product of the two polynomials modulo 998244353.
use ac_library::{ModInt998244353 as Mint, convolution};
use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_ascii_whitespace();
    let mut next = || words.next().unwrap().parse::<u32>().unwrap();

    let (n, m) = (next(), next());
    let a: Vec<Mint> = (0..n).map(|_| Mint::new(next())).collect();
    let b: Vec<Mint> = (0..m).map(|_| Mint::new(next())).collect();
    let product: Vec<String> = convolution(&a, &b).iter().map(|c| c.to_string()).collect();
    println!("{}", product.join(" "));
}
