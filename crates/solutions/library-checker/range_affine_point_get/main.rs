// Range Affine Point Get: a segment tree of maps alone. Those above a leaf, composed from the
// bottom, take its first value to its present one. O(N + Q log N).

use algo::algebra::Affine;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::structures::DualSegmentTree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let (values, mut maps) = (input.vec(n), DualSegmentTree::<Affine<Mint>>::new(n));
    for _ in 0..queries {
        match input.read::<(u8, usize)>() {
            (0, l) => maps.apply(l..input.read(), input.read()),
            (_, index) => out.line(Affine::evaluate(&maps.get(index), values[index])),
        }
    }
}
