// Range sums 2: a lazy segment tree, in which an addition to a whole node waits there. Answers fit
// `i64`, but the sums of nodes need not, so it holds `i128`. O(N + (M + K) log N).

use algo::algebra::{Add, Sum};
use algo::io::{Input, Output};
use algo::structures::LazySegmentTree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m, k) = input.read::<(usize, usize, usize)>();
    let mut sums = LazySegmentTree::<Sum<i128>, Add<i128>>::from_vec(input.vec(n));
    for _ in 0..m + k {
        match (input.read::<u8>(), input.one_based()..=input.one_based()) {
            (1, range) => sums.apply(range, input.read()),
            (_, range) => out.line(sums.fold(range)),
        }
    }
}
