//! Lyndon words: those that are less than all their other rotations.
//!
//! Verified by `library-checker/lyndon_factorization`.
//!
//! ```
//! assert_eq!(algo_string::lyndon_factorization(b"banana"), [0..1, 1..3, 3..5, 5..6]);
//! assert_eq!(algo_string::least_rotation(b"banana"), 5);
//! ```

use std::ops::Range;

/// Cuts `text` into Lyndon words that never ascend, by Duval's algorithm, in O(n).
#[doc(alias = "Duval")]
#[doc(alias = "린든 분해")]
pub fn lyndon_factorization<T: Ord>(text: &(impl AsRef<[T]> + ?Sized)) -> Vec<Range<usize>> {
    let text = text.as_ref();
    let (mut words, mut start) = (Vec::new(), 0);
    while start < text.len() {
        // `start..end` is copies of one word of length `period`, and a prefix of another.
        let (mut end, mut period) = (start + 1, 1);
        while end < text.len() && text[end - period] <= text[end] {
            period = if text[end - period] < text[end] { end + 1 - start } else { period };
            end += 1;
        }
        while start + period <= end {
            words.push(start..start + period);
            start += period;
        }
    }
    words
}

/// Returns where a least rotation of `text` starts, in O(n).
#[doc(alias = "minimal rotation")]
#[doc(alias = "Booth")]
#[doc(alias = "최소 회전")]
pub fn least_rotation<T: Ord>(text: &(impl AsRef<[T]> + ?Sized)) -> usize {
    let text = text.as_ref();
    let doubled: Vec<&T> = text.iter().chain(text).collect();
    lyndon_factorization(&doubled)
        .iter()
        .map(|word| word.start)
        .rfind(|&start| start < text.len())
        .unwrap_or(0)
}
