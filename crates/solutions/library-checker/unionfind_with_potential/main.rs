// Unionfind with Potential: each element keeps its difference from its parent. Within one set, a
// difference is that of the two sums up to the root. O(N + Q α(N)).

use algo::algebra::Sum;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::structures::PotentialUnionFind;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let mut values = PotentialUnionFind::<Sum<Mint>>::new(n);
    for _ in 0..q {
        match input.read::<(u8, usize, usize)>() {
            (0, u, v) => out.line(u8::from(values.relate(u, v, input.read()))),
            (_, u, v) => out.line_or(values.difference(u, v), -1),
        }
    }
}
