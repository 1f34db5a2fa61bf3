// Range Affine Range Sum: the map b x + c takes the sum s of k values to b s + c k, so a lazy
// segment tree can apply it to a whole node. O(N + Q log N).

use algo::algebra::{Affine, Sum};
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::structures::LazySegmentTree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let mut sums = LazySegmentTree::<Sum<Mint>, Affine<Mint>>::from_vec(input.vec(n));
    for _ in 0..q {
        match input.read::<(u8, usize, usize)>() {
            (0, l, r) => sums.apply(l..r, input.read()),
            (_, l, r) => out.line(sums.fold(l..r)),
        }
    }
}
