//! Permutations in lexicographic order.
//!
//! ```
//! let mut word = *b"aba";
//! assert!(algo_sequence::next_permutation(&mut word));
//! assert_eq!(&word, b"baa");
//! ```

/// Rearranges `values` into the next greater arrangement and returns `true`; after the greatest,
/// sorts them and returns `false`. Equal values are not told apart. Takes O(n).
#[doc(alias = "다음 순열")]
pub fn next_permutation<T: Ord>(values: &mut [T]) -> bool {
    let Some(pivot) = values.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        values.reverse();
        return false;
    };
    let greater = values[pivot + 1..].partition_point(|value| *value > values[pivot]);
    values.swap(pivot, pivot + greater);
    values[pivot + 1..].reverse();
    true
}
