// Sequence queries 22: a persistent segment tree copies one path for each update, and so keeps
// every version. O(N + M log N).

use algo::algebra::Sum;
use algo::io::{Input, Output};
use algo::structures::{PersistentSegmentTree, Version};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let n = input.read();
    let mut sums = PersistentSegmentTree::<Sum<u64>>::from_vec(input.vec(n));
    let mut versions = vec![Version::FIRST];
    for _ in 0..input.read() {
        if input.read::<u8>() == 1 {
            versions.push(sums.set(versions[versions.len() - 1], input.one_based(), input.read()));
        } else {
            out.line(sums.fold(versions[input.read::<usize>()], input.one_based_range()));
        }
    }
}
