// Binomial coefficients modulo a prime that comes with the input.
//
// Every n is below the prime, so its factorial has an inverse, and C(n, k) = n! / k! / (n - k)!.
// O(n) for the table, then O(1) a case.

use algo::io::{Input, Output};
use algo::modint::{Factorials, RuntimeModInt};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (t, prime) = input.read();
    let cases = input.vec::<(usize, usize)>(t);
    RuntimeModInt::set_modulus(prime);
    let largest = cases.iter().map(|&(n, _)| n).max().unwrap_or(0);
    let table = Factorials::<RuntimeModInt>::up_to(largest);
    out.lines(cases.iter().map(|&(n, k)| table.binomial(n, k)));
}
