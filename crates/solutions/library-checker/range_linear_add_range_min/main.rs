// Range Linear Add Range Min: the minimum is on the lower hull of the points (i, a[i]), and adding
// a linear function keeps a hull a hull. Each node of a segment tree holds the edge that joins its
// halves' hulls. O(N + Q log² N).

use algo::geometry::{LowerHull, Point};
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries): (i64, usize) = input.read();
    let mut hull = LowerHull::new((0..n).map(|i| Point::new(i, input.read())).collect());
    for _ in 0..queries {
        match input.read::<(u8, usize, usize)>() {
            (0, l, r) => hull.add_linear(l..r, input.read(), input.read()),
            (_, l, r) => out.lines(hull.lowest(l..r)),
        }
    }
}
