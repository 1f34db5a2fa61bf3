// Static Range Inversions Query: Mo's algorithm, with the moves themselves answered offline. Each
// asks how many values of one prefix are below each of a run of values, and a sweep over the
// prefixes tells that in O(1) a value. O(N √Q + N √N).

use algo::io::{Input, Output};
use algo::structures::range_inversions;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let values = input.vec::<u32>(n);
    let ranges: Vec<_> = (0..q).map(|_| input.read()..input.read()).collect();
    out.lines(range_inversions(&values, &ranges));
}
