//! Manacher's algorithm.
//!
//! Verified by `library-checker/enumerate_palindromes`.

use algo_algebra::make_room;

/// Returns the length of the longest palindrome about each of the 2n - 1 centres, in O(n).
/// Centre 2i is symbol i, and centre 2i + 1 the gap after it.
///
/// ```
/// assert_eq!(algo_string::palindrome_lengths(b"abaa"), [1, 0, 3, 0, 1, 2, 1]);
/// ```
#[doc(alias = "Manacher")]
#[doc(alias = "매내처")]
#[doc(alias = "팰린드롬")]
#[doc(alias = "manacher")]
pub fn palindrome_lengths<T: Eq>(text: &(impl AsRef<[T]> + ?Sized)) -> Vec<usize> {
    let text = text.as_ref();
    make_room::<usize>(text.len());
    let mut lengths = vec![0; (2 * text.len()).saturating_sub(1)];
    // Of the palindromes so far, the one about `furthest` ends last, just before centre `reach`.
    let (mut furthest, mut reach) = (0, 0);
    for centre in 0..lengths.len() {
        let known = if centre < reach {
            lengths[2 * furthest - centre].min(reach - centre)
        } else {
            1 - centre % 2
        };
        let mut start = (centre + 1 - known) / 2;
        let mut end = start + known;
        while start > 0 && end < text.len() && text[start - 1] == text[end] {
            start -= 1;
            end += 1;
        }
        lengths[centre] = end - start;
        if 2 * end - 1 > reach {
            (furthest, reach) = (centre, 2 * end - 1);
        }
    }
    lengths
}
