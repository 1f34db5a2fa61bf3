//! How many different values each of some ranges holds.
//!
//! Verified by `library-checker/static_range_count_distinct`.

use crate::{DominanceSums, HashTable};
use algo_algebra::Sum;
use algo_range::resolve;
use std::hash::Hash;
use std::ops::Range;

/// Returns the number of different values in each of `ranges`, in O((n + q) log (n + q)).
///
/// ```
/// assert_eq!(algo_structures::count_distinct(b"banana", &[0..3, 1..6]), [3, 2]);
/// ```
///
/// # Panics
/// If a range is not within the array.
#[doc(alias = "distinct values in range")]
#[doc(alias = "서로 다른 수와 쿼리")]
#[track_caller]
pub fn count_distinct<T: Hash + Eq>(values: &[T], ranges: &[Range<usize>]) -> Vec<usize> {
    // A range's repeats are the pairs of successive equal values that lie within it.
    let (mut pairs, mut last) = (DominanceSums::<u32, Sum<u32>>::new(), HashTable::new());
    let from_end = |index: usize| (values.len() - index) as u32;
    for (index, value) in values.iter().enumerate() {
        if let Some(before) = last.insert(value, index) {
            pairs.add(index as u32, from_end(before + 1), 1);
        }
    }
    for range in ranges {
        pairs.ask(resolve(range.clone(), values.len()).end as u32, from_end(range.start));
    }
    ranges
        .iter()
        .zip(pairs.answers())
        .map(|(range, repeats)| range.len() - repeats as usize)
        .collect()
}
