// Binomial: by Lucas's theorem, C(a, b) is odd just when b is a submask of a. Count each value, sum
// the counts over submasks, and add those up. O(n + A log A) for values up to A.

use algo::algebra::Sum;
use algo::dp::fold_over_subsets;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read() {
        let n = input.read();
        let values: Vec<usize> = input.vec(n);
        let mut counts = vec![0; (values.iter().max().unwrap() + 1).next_power_of_two()];
        values.iter().for_each(|&value| counts[value] += 1);
        fold_over_subsets::<Sum<u32>>(&mut counts);
        out.line(values.iter().map(|&value| u64::from(counts[value])).sum::<u64>());
    }
}
