// Range Reverse Range Sum: cut the range out of a balanced tree, mark it as reversed, and join it
// back. O(N + Q log N).

use algo::algebra::Sum;
use algo::io::{Input, Output};
use algo::structures::DynamicSequence;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let mut values = DynamicSequence::<Sum<u64>>::from_vec(input.vec(n));
    for _ in 0..queries {
        match input.read::<(u8, usize, usize)>() {
            (0, l, r) => values.reverse(l..r),
            (_, l, r) => out.line(values.fold(l..r)),
        }
    }
}
