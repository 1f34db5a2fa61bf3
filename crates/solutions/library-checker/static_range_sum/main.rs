// Static Range Sum: a range's sum is the difference of two prefix sums. O(N + Q).

use algo::algebra::Sum;
use algo::io::{Input, Output};
use algo::structures::PrefixSums;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let sums = PrefixSums::<Sum<u64>>::from_vec(input.vec(n));
    // With no printing between them, the processor overlaps one query with the next.
    let answers: Vec<_> = (0..q).map(|_| sums.fold(input.read::<usize>()..input.read())).collect();
    out.lines(answers);
}
