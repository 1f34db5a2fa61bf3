// Point Add Range Sum: a Fenwick tree. O(N + Q log N).

use algo::algebra::Sum;
use algo::io::{Input, Output};
use algo::structures::FenwickTree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let mut sums = FenwickTree::<Sum<u64>>::from_vec(input.vec(n));
    for _ in 0..q {
        match input.read::<(u8, usize)>() {
            (0, p) => sums.add(p, input.read()),
            (_, l) => out.line(sums.fold(l..input.read::<usize>())),
        }
    }
}
