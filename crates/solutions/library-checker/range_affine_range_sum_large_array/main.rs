// Range Affine Range Sum (Large Array): a lazy segment tree whose nodes are made only when an
// update goes below them. O(Q log N).

use algo::algebra::{Affine, Sum};
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::structures::SparseSegmentTree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let mut values = SparseSegmentTree::<Sum<Mint>, Affine<Mint>>::filled(n, Mint::new(0));
    for _ in 0..queries {
        match input.read::<(u8, usize, usize)>() {
            (0, l, r) => values.apply(l..r, input.read()),
            (_, l, r) => out.line(values.fold(l..r)),
        }
    }
}
