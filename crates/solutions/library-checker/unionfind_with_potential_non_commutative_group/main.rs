// Unionfind with Potential (Non-Commutative Group): each element knows the matrix that leads from
// its parent to it. A matrix of determinant 1 is inverted by moving its entries. O(N + Q α(N)).

use algo::algebra::{Group, monoid};
use algo::io::{Input, Output};
use algo::matrix::SmallMatrix;
use algo::modint::Mod998244353 as Mint;
use algo::structures::PotentialUnionFind;

monoid!(Unimodular: SmallMatrix<Mint, 2> = SmallMatrix::identity(), |a, b| a * b);

impl Group for Unimodular {
    fn inverse(&SmallMatrix([[a, b], [c, d]]): &Self::Value) -> Self::Value {
        SmallMatrix([[d, -b], [-c, a]])
    }
}

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let mut known = PotentialUnionFind::<Unimodular>::new(n);
    for _ in 0..queries {
        match input.read::<(u8, usize, usize)>() {
            (0, u, v) => out.line(u8::from(known.relate(u, v, SmallMatrix(input.read())))),
            (_, u, v) => out.line_or(known.difference(u, v).map(|matrix| matrix.0), -1),
        }
    }
}
