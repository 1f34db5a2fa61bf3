// Point Set Range Frequency: each value keeps an ordered set of its indices, and two ranks in it
// give the count. O((N + Q) log N).

use algo::io::{Input, Output};
use algo::structures::RangeFrequency;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let mut values = RangeFrequency::<u32>::from_vec(input.vec(n));
    for _ in 0..queries {
        match input.read::<(u8, usize)>() {
            (0, index) => values.set(index, input.read()),
            (_, l) => out.line(values.count(l..input.read(), &input.read())),
        }
    }
}
