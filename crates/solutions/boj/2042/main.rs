// Range sums: a Fenwick tree, to which a change adds the difference from the old value. Values and
// answers fit `i64`, but differences and prefix sums need not, so it holds `i128`.
// O(N + (M + K) log N).

use algo::algebra::Sum;
use algo::io::{Input, Output};
use algo::structures::FenwickTree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m, k) = input.read::<(usize, usize, usize)>();
    let mut sums = FenwickTree::<Sum<i128>>::from_vec(input.vec(n));
    for _ in 0..m + k {
        match (input.read::<u8>(), input.one_based()) {
            (1, b) => sums.add(b, input.read::<i128>() - sums.fold(b..=b)),
            (_, b) => out.line(sums.fold(b..=input.one_based())),
        }
    }
}
