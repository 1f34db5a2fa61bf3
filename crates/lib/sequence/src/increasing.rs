//! The longest increasing subsequence.
//!
//! Verified by `library-checker/longest_increasing_subsequence`.
//!
//! ```
//! assert_eq!(algo_sequence::longest_increasing_subsequence(&[3, 1, 4, 4, 5]), [1, 3, 4]);
//! ```

/// Returns the indices, ascending, of a longest strictly increasing subsequence, in O(n log n).
///
/// To allow equal values, pair each value with its index.
#[doc(alias = "LIS")]
#[doc(alias = "가장 긴 증가하는 부분 수열")]
pub fn longest_increasing_subsequence<T: Ord>(values: &[T]) -> Vec<usize> {
    // ends[k] is the least value that ends a subsequence of k + 1 values.
    let mut ends: Vec<&T> = Vec::new();
    let mut places = Vec::with_capacity(values.len());
    for value in values {
        let is_longest = ends.last() < Some(&value);
        let place = if is_longest { ends.len() } else { ends.partition_point(|&end| end < value) };
        match ends.get_mut(place) {
            Some(end) => *end = value,
            None => ends.push(value),
        }
        places.push(place);
    }
    let mut missing = ends.len();
    let mut indices = vec![0; missing];
    for (index, &place) in places.iter().enumerate().rev() {
        if place + 1 == missing {
            indices[place] = index;
            missing = place;
        }
    }
    indices
}
