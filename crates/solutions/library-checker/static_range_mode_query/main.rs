// Static Range Mode Query: the mode of a range is that of the whole blocks in it, which a table
// holds, or a value at one of its two edges. O((N + Q) √N).

use algo::io::{Input, Output};
use algo::structures::RangeMode;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let values = RangeMode::<u32>::from_vec(input.vec(n));
    for _ in 0..queries {
        out.lines(values.mode(input.read::<usize>()..input.read()));
    }
}
