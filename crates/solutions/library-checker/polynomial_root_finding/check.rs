// Accepts distinct roots in any order, as many as expected.

use algo::check::{checker, require};
use algo::modint::Mod998244353 as Mint;
use algo::poly::evaluate;

fn main() {
    checker(|input, output, answer| {
        let n: usize = input.read();
        let f: Vec<Mint> = input.vec(n + 1);
        let count: usize = output.read();
        require(count == answer.read(), "the number of roots differs");
        let mut roots = output.vec_in(count, 0..998_244_353);
        roots.sort_unstable();
        require(roots.windows(2).all(|pair| pair[0] < pair[1]), "a root is repeated");
        require(roots.iter().all(|&x| evaluate(&f, Mint::new(x)).val() == 0), "not all are roots");
    });
}
