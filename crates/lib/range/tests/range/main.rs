//! `resolve` against slicing, which reads ranges by the same rules.

use algo_range::resolve;
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::panic::catch_unwind;

#[test]
fn accepts_and_refuses_what_slicing_does() {
    let numbers = [0, 1, 2, 3, 4, usize::MAX];
    let bounds = [&numbers.map(Included)[..], &numbers.map(Excluded), &[Unbounded]].concat();
    for len in 0..4 {
        let indices: Vec<usize> = (0..len).collect();
        for range in bounds.iter().flat_map(|&start| bounds.iter().map(move |&end| (start, end))) {
            let resolved = catch_unwind(|| resolve(range, len).collect::<Vec<_>>());
            assert_eq!(resolved.ok().as_deref(), indices.get(range), "{range:?} of {len}");
        }
    }
}

#[test]
#[should_panic(expected = "range 2..6 is not within 0..5")]
fn names_the_range_and_the_length() {
    resolve(2..=5, 5);
}
