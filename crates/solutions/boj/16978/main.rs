// Sequence queries 22: a persistent segment tree copies one path for each update, and so keeps
// every version. O(N + M log N).

use algo::algebra::Sum;
use algo::io::{Output, input, read_value};
use algo::structures::{PersistentSegmentTree, Version};

fn main() {
    let mut out = Output::stdout();
    input! { values: [u64], queries: usize }
    let mut sums = PersistentSegmentTree::<Sum<u64>>::from_vec(values);
    let mut versions = vec![Version::FIRST];
    for _ in 0..queries {
        if read_value!(u8) == 1 {
            input! { index: Usize1, value: u64 }
            versions.push(sums.set(versions[versions.len() - 1], index, value));
        } else {
            input! { changes: usize, first: Usize1, last: Usize1 }
            out.line(sums.fold(versions[changes], first..=last));
        }
    }
}
