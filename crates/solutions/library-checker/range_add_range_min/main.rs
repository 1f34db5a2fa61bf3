// Range Add Range Min: a lazy segment tree, as adding to each value adds the same to their minimum.
// O(N + Q log N).

use algo::algebra::{Add, Min};
use algo::io::{Input, Output};
use algo::structures::LazySegmentTree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let mut values = LazySegmentTree::<Min<i64>, Add<i64>>::from_vec(input.vec(n));
    for _ in 0..queries {
        match input.read::<(u8, usize, usize)>() {
            (0, l, r) => values.apply(l..r, input.read()),
            (_, l, r) => out.line(values.fold(l..r)),
        }
    }
}
