// Range sums: a Fenwick tree, to which a change adds the difference from the old value. Values and
// answers fit `i64`, but differences and prefix sums need not, so it holds `i128`.
// O(N + (M + K) log N).

use algo::algebra::Sum;
use algo::io::{Output, input, read_value};
use algo::structures::FenwickTree;

fn main() {
    let mut out = Output::stdout();
    input! { n: usize, m: usize, k: usize, values: [i128; n] }
    let mut sums = FenwickTree::<Sum<i128>>::from_vec(values);
    for _ in 0..m + k {
        match read_value!((u8, Usize1)) {
            (1, b) => sums.set(b, read_value!(i128)),
            (_, b) => out.line(sums.fold(b..=read_value!(Usize1))),
        }
    }
}
