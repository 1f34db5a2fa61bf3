// The product of polynomials in K variables, whose exponents wrap round.
//
// A Fourier transform along each variable; a long one is a chirp z-transform. O(N log N).

use algo::io::{Input, Output};
use algo::modint::RuntimeModInt as Mint;
use algo::poly::cyclic_multivariate_product;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (p, k) = input.read();
    Mint::set_modulus(p);
    let shape: Vec<usize> = input.vec(k);
    let n = shape.iter().product();
    let (f, g) = (input.vec::<Mint>(n), input.vec(n));
    out.line(cyclic_multivariate_product(&shape, &f, &g));
}
