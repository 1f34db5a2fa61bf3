// Static Range Mode Query: count each frequent value by itself. For the rest, a table says where
// some value first occurs k times from the start of each block. O((N + Q) √N).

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
