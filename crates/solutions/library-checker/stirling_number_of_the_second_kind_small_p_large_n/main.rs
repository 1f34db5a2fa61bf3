// Stirling numbers of the second kind, modulo a small prime.
//
// p factors of a falling factorial make x^p - x, which leaves a binomial and a small table. O(p² +
// T log n).

use algo::combinatorics::StirlingSecondModPrime;
use algo::io::{Input, Output};
use algo::modint::{Runtime, RuntimeModInt};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (t, p): (usize, u32) = input.read();
    RuntimeModInt::set_modulus(p);
    let table = StirlingSecondModPrime::<Runtime>::new();
    for _ in 0..t {
        let (n, k) = input.read();
        out.line(table.get(n, k));
    }
}
