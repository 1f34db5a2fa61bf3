// Point Set Range Composite: affine maps compose into an affine map, so a segment tree folds them.
// O(N + Q log N).

use algo::algebra::Affine;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::structures::SegmentTree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let mut maps = SegmentTree::<Affine<Mint>>::from_vec(input.vec(n));
    for _ in 0..q {
        if input.read::<u8>() == 0 {
            maps.set(input.read(), input.read());
        } else {
            let (l, r, x) = input.read::<(usize, usize, Mint)>();
            out.line(Affine::evaluate(&maps.fold(l..r), x));
        }
    }
}
