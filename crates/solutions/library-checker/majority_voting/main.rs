// Majority Voting: votes for different values cancel in pairs, and a majority survives that in any
// order. So a segment tree names the one candidate, and a set of indices for each value counts it.
// O((N + Q) log N).

use algo::algebra::Majority;
use algo::io::{Input, Output};
use algo::structures::{RangeFrequency, SegmentTree};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let mut values = RangeFrequency::<u32>::from_vec(input.vec(n));
    let mut votes: SegmentTree<Majority<u32>> =
        values.values().iter().map(|&value| (value, 1)).collect();
    for _ in 0..queries {
        match input.read::<(u8, usize, usize)>() {
            (0, index, value) => {
                values.set(index, value as u32);
                votes.set(index, (value as u32, 1));
            }
            (_, l, r) => {
                let (candidate, lead) = votes.fold(l..r);
                out.line_or(
                    (lead > 0 && 2 * values.count(l..r, &candidate) > r - l).then_some(candidate),
                    -1,
                );
            }
        }
    }
}
