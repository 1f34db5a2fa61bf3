// Range sums 2: a lazy segment tree, in which an addition to a whole node waits there. Answers fit
// `i64`, but the sums of nodes need not, so it holds `i128`. O(N + (M + K) log N).

use algo::algebra::{Add, Sum};
use algo::io::{Output, input, read_value};
use algo::structures::LazySegmentTree;

fn main() {
    let mut out = Output::stdout();
    input! { n: usize, m: usize, k: usize, values: [i128; n] }
    let mut sums = LazySegmentTree::<Sum<i128>, Add<i128>>::from_vec(values);
    for _ in 0..m + k {
        input! { kind: u8, first: Usize1, last: Usize1 }
        match kind {
            1 => sums.apply(first..=last, read_value!(i128)),
            _ => out.line(sums.fold(first..=last)),
        }
    }
}
