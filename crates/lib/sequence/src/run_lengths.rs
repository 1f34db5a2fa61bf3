//! Run-length encoding.

/// Returns each longest stretch of equal neighbours as its value and its length, in O(n).
///
/// ```
/// assert_eq!(algo_sequence::run_lengths(&[7, 7, 1, 7]), [(7, 2), (1, 1), (7, 1)]);
/// ```
#[doc(alias = "run_length_encoding")]
#[doc(alias = "RLE")]
#[doc(alias = "런 렝스 부호화")]
pub fn run_lengths<T: PartialEq + Clone>(values: &[T]) -> Vec<(T, usize)> {
    let mut runs: Vec<(T, usize)> = Vec::new();
    for value in values {
        match runs.last_mut() {
            Some((last, len)) if last == value => *len += 1,
            _ => runs.push((value.clone(), 1)),
        }
    }
    runs
}
