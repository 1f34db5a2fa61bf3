// Largest rectangle in a histogram: it is as high as some bar, and reaches to the nearest lower bar
// on each side. A monotone stack finds those. O(n).

use algo::io::{Input, Output};
use algo::sequence::{nearest_after, nearest_before};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    while let n @ 1.. = input.read::<usize>() {
        let heights: Vec<u64> = input.vec(n);
        let (before, after) = (nearest_before(&heights, u64::lt), nearest_after(&heights, u64::lt));
        let width = |i: usize| after[i].unwrap_or(n) - before[i].map_or(0, |lower| lower + 1);
        out.lines((0..n).map(|i| heights[i] * width(i) as u64).max());
    }
}
