//! How many different values each of some ranges holds.
//!
//! Verified by `library-checker/static_range_count_distinct`.

use crate::{FenwickTree, HashTable};
use algo_algebra::{Sum, make_room};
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
    assert!(u32::try_from(values.len().max(ranges.len())).is_ok(), "too many values or ranges");
    make_room::<usize>(values.len().max(ranges.len()));
    // A counting sort by their ends. Each place goes from the start of its group to its end.
    let (mut places, mut sorted) = (vec![0u32; values.len() + 2], vec![(0, 0); ranges.len()]);
    ranges.iter().for_each(|range| places[resolve(range.clone(), values.len()).end + 1] += 1);
    (1..places.len()).for_each(|end| places[end] += places[end - 1]);
    for (range, id) in ranges.iter().zip(0u32..) {
        sorted[places[range.end] as usize] = (range.start as u32, id);
        places[range.end] += 1;
    }
    // A bit for each index so far whose value has come again, and their count in each word.
    let mut repeated = vec![0u64; values.len() / 64 + 1];
    let (mut counts, mut total) = (FenwickTree::<Sum<u32>>::new(repeated.len()), 0);
    let (mut last, mut answers) = (HashTable::with_capacity(values.len()), vec![0; ranges.len()]);
    for (index, value) in values.iter().enumerate() {
        values.get(index + 8).into_iter().for_each(|later| last.prefetch(&later));
        if let Some(before) = last.insert(value, index as u32).map(|before| before as usize) {
            repeated[before / 64] |= 1 << (before % 64);
            counts.add(before / 64, 1);
            total += 1;
        }
        for &(start, id) in &sorted[places[index] as usize..places[index + 1] as usize] {
            let (word, bit) = (start as usize / 64, start % 64);
            let outside = counts.prefix(word) + (repeated[word] & ((1 << bit) - 1)).count_ones();
            answers[id as usize] = index + 1 - (start + total - outside) as usize;
        }
    }
    answers
}
