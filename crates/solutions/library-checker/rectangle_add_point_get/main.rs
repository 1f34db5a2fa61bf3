// Rectangle Add Point Get: a rectangle is four signed corners, and a point's weight is the sum of
// those below and left of it. Divide and conquer on time leaves plain sweeps. O((N + Q) log² Q).

use algo::algebra::Sum;
use algo::io::{Input, Output};
use algo::structures::DominanceSums;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries): (usize, usize) = input.read();
    let mut corners = DominanceSums::<u32, Sum<i64>>::new();
    for i in 0..n + queries {
        if i < n || input.read::<u8>() == 0 {
            let ([l, d, r, u], weight): ([u32; 4], i64) = input.read();
            for (x, y, sign) in [(l, d, 1), (l, u, -1), (r, d, -1), (r, u, 1)] {
                corners.add(x, y, sign * weight);
            }
        } else {
            corners.ask(input.read::<u32>() + 1, input.read::<u32>() + 1);
        }
    }
    out.lines(corners.answers());
}
