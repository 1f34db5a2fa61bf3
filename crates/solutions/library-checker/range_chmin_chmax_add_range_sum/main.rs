// Range Chmin Chmax Add Range Sum: "segment tree beats". A clamp that touches only a node's most
// extreme value is applied to the whole node; any other goes down, and merges distinct values as it
// does, which pays for the descent. Amortised O((N + Q) log² N).

use algo::io::{Input, Output};
use algo::structures::SegmentTreeBeats;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let mut values = SegmentTreeBeats::from_vec(input.vec(n));
    for _ in 0..q {
        match input.read::<(u8, usize, usize)>() {
            (0, l, r) => values.lower_to(l..r, input.read()),
            (1, l, r) => values.raise_to(l..r, input.read()),
            (2, l, r) => values.add(l..r, input.read()),
            (_, l, r) => out.line(values.sum(l..r)),
        }
    }
}
