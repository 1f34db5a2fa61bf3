// Static Rectangle Add Rectangle Sum: a rectangle is four signed corners. One at (a, b) adds w(x -
// a)(y - b) to the sum below and left of (x, y), so a sweep sums w, wa, wb and wab. O((N + Q) log
// N).

use algo::algebra::Sum;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::structures::DominanceSums;

type Pair = (Sum<Mint>, Sum<Mint>);

fn signed_corners([l, d, r, u]: [u32; 4]) -> [(u32, u32, i32); 4] {
    [(l, d, 1), (l, u, -1), (r, d, -1), (r, u, 1)]
}

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let mut corners = DominanceSums::<u32, (Pair, Pair)>::new();
    for (rectangle, weight) in input.vec::<([u32; 4], Mint)>(n) {
        for (a, b, sign) in signed_corners(rectangle) {
            let w = weight * sign;
            corners.add(a, b, ((w, w * a), (w * b, w * a * b)));
        }
    }
    let asked: Vec<_> = (0..queries).flat_map(|_| signed_corners(input.read())).collect();
    asked.iter().for_each(|&(x, y, _)| corners.ask(x, y));
    let sums = corners.answers().into_iter().zip(asked);
    let terms: Vec<_> = sums
        .map(|(((w, wa), (wb, wab)), (x, y, sign))| ((w * x - wa) * y - wb * x + wab) * sign)
        .collect();
    out.lines(terms.chunks(4).map(|terms| terms.iter().sum::<Mint>()));
}
