// Static Range Frequency: sort the pairs of a value and its index. The answer is how many lie
// between (x, l) and (x, r). O((N + Q) log N).

use algo::io::{Input, Output};
use algo::sequence::Compression;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries): (u32, usize) = input.read();
    let pairs: Compression<(u32, u32)> = (0..n).map(|index| (input.read(), index)).collect();
    for _ in 0..queries {
        let (l, r, x) = input.read();
        out.line(pairs.ranks_within((x, l)..(x, r)).len());
    }
}
