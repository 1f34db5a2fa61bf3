// The non-decreasing sequences between two bounds.
//
// They are lattice paths. Those far from both walls take many steps in one convolution, and the
// others recurse on half of the steps. O(S log² S) for S = N + M.

use algo::combinatorics::count_monotone_sequences;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, _): (usize, usize) = input.read();
    let (starts, ends) = (input.vec::<usize>(n), input.vec(n));
    let ranges: Vec<_> = starts.into_iter().zip(ends).map(|(start, end)| start..end).collect();
    let count: Mint = count_monotone_sequences(&ranges);
    out.line(count);
}
