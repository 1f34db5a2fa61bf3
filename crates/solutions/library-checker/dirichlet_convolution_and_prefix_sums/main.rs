// From the prefix sums of f and g at each N / i, find those of their Dirichlet product.
//
// The sum at N / z has a term f(x)·g(y) for each x·y·z ≤ N. Go through the two least of the three
// factors, and take the greatest as a range. O(N^(2/3)).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::number::QuotientSums;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        let n = input.read();
        let [f, g] = [(); 2].map(|()| QuotientSums::<Mint>::from_fn(n, |_| input.read()));
        out.words(f.product(&g).sums());
    }
}
