// Point Add Rectangle Sum: a rectangle's sum is the signed sum of what lies below and left of its
// four corners. Divide and conquer on time leaves plain sweeps. O((N + Q) log² Q).

use algo::algebra::Sum;
use algo::io::{Input, Output};
use algo::structures::DominanceSums;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries): (usize, usize) = input.read();
    let mut points = DominanceSums::<u32, Sum<i64>>::new();
    for i in 0..n + queries {
        if i < n || input.read::<u8>() == 0 {
            points.add(input.read(), input.read(), input.read());
        } else {
            let [l, d, r, u]: [_; 4] = input.read();
            [(l, d), (r, u), (l, u), (r, d)].into_iter().for_each(|(x, y)| points.ask(x, y));
        }
    }
    out.lines(points.answers().chunks(4).map(|sums| sums[0] + sums[1] - sums[2] - sums[3]));
}
