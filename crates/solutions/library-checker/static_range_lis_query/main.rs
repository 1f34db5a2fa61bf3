// Static Range LIS Query: the answers for all ranges are counts in one permutation, which products
// of unit-Monge matrices build from those of the lower and the upper values. O(N log² N + Q log N).

use algo::io::{Input, Output};
use algo::structures::RangeLis;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let lis = RangeLis::new(&input.vec::<u32>(n));
    for _ in 0..queries {
        out.line(lis.length(input.read::<usize>()..input.read()));
    }
}
