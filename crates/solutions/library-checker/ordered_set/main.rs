// Ordered Set: a B-tree whose nodes count the values before each child. O((N + Q) log N).

use algo::io::{Input, Output};
use algo::structures::OrderedMultiset;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let mut set = OrderedMultiset::<u32>::from_vec(input.vec(n));
    for _ in 0..queries {
        match input.read::<(u8, u32)>() {
            (0, x) if set.contains(&x) => {}
            (0, x) => set.insert(x),
            (1, x) => _ = set.remove(&x),
            (2, k) => out.line_or(set.kth(k as usize - 1), -1),
            (3, x) => out.line(set.count_within(..=x)),
            (4, x) => out.line_or(set.range(..=x).next_back(), -1),
            (_, x) => out.line_or(set.range(x..).next(), -1),
        }
    }
}
