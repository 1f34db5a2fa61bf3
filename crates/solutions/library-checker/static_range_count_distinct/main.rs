// Static Range Count Distinct: a range's length less its repeats, which are the pairs of successive
// equal values within it. One sweep counts those. O((N + Q) log N).

use algo::io::{Input, Output};
use algo::structures::count_distinct;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let values: Vec<u32> = input.vec(n);
    let ranges: Vec<_> = (0..queries).map(|_| input.read()..input.read()).collect();
    out.lines(count_distinct(&values, &ranges));
}
