// From the prefix sums of f at each N / i, find those of its Dirichlet inverse.
//
// Sieve the inverse up to √N, and guess that it is 0 from there. The product of the guess with f
// shows what each larger sum lacks. O(N^(2/3)).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::number::QuotientSums;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let n = input.read();
        let f = QuotientSums::<Mint>::from_fn(n, |_| input.read());
        let unit = QuotientSums::from_fn(n, |_| Mint::new(1));
        out.words(unit.quotient(&f).sums());
    }
}
