// Rectangle Sum: a rectangle holds what lies left of its right side, less what lies left of its
// left side. Sweep the sides in order of x, and keep the weights of the points that were passed in
// a Fenwick tree by y. O((N + Q) log(N + Q)).

use algo::algebra::Sum;
use algo::io::{Input, Output};
use algo::sequence::Compression;
use algo::structures::FenwickTree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let mut points = input.vec::<(u32, u32, i64)>(n);
    let rows = Compression::new(points.iter().map(|&(_, y, _)| y));
    let mut sides = Vec::new();
    for query in 0..q {
        let (l, d, r, u) = input.read::<(u32, u32, u32, u32)>();
        let ranks = rows.ranks_within(d..u);
        sides.extend([(l, ranks.clone(), query, -1), (r, ranks, query, 1)]);
    }
    points.sort_unstable_by_key(|&(x, ..)| x);
    sides.sort_unstable_by_key(|&(x, ..)| x);

    let mut passed = FenwickTree::<Sum<i64>>::new(rows.sorted().len());
    let mut ahead = points.into_iter().peekable();
    let mut totals = vec![0; q];
    for (side_x, ranks, query, sign) in sides {
        while let Some((_, y, weight)) = ahead.next_if(|&(x, ..)| x < side_x) {
            passed.add(rows.rank(&y), weight);
        }
        totals[query] += sign * passed.fold(ranks);
    }
    out.lines(totals);
}
