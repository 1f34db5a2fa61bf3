// Static Range Sum with Upper Bound: each value is a point (index, value), and a query is the
// difference of two corners. One sweep answers all. O((N + Q) log N).

use algo::algebra::Sum;
use algo::io::{Input, Output};
use algo::structures::DominanceSums;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries): (u32, usize) = input.read();
    let mut points = DominanceSums::<u32, (Sum<u64>, Sum<u64>)>::new();
    for index in 0..n {
        let value = input.read();
        points.add(index, value, (1, value.into()));
    }
    for [l, r, x] in input.vec::<[u32; 3]>(queries) {
        points.ask(l, x + 1);
        points.ask(r, x + 1);
    }
    out.lines(
        points.answers().chunks(2).map(|ends| (ends[1].0 - ends[0].0, ends[1].1 - ends[0].1)),
    );
}
