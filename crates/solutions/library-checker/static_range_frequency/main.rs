// Static Range Frequency: sort the pairs of a value and its index. The answer is how many lie
// between (x, l) and (x, r). O((N + Q) log N).

use algo::io::{Input, Output};
use algo::sequence::Compression;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries): (u32, usize) = input.read();
    let pair = |value: u32, index: u32| u64::from(value) << 32 | u64::from(index);
    let pairs = Compression::new((0..n).map(|index| pair(input.read(), index)));
    for _ in 0..queries {
        let (l, r, x) = input.read();
        out.line(pairs.ranks_within(pair(x, l)..pair(x, r)).len());
    }
}
