//! The Z algorithm.
//!
//! Verified by `library-checker/zalgorithm`.

use algo_algebra::make_room;

/// Returns, for each i, how many leading symbols `text[i..]` shares with `text`, in O(n).
///
/// ```
/// assert_eq!(algo_string::z_algorithm(b"aabaa"), [5, 1, 0, 2, 1]);
/// ```
#[doc(alias = "Z algorithm")]
#[doc(alias = "Z 알고리즘")]
#[doc(alias = "z_array")]
#[doc(alias = "z_function")]
pub fn z_algorithm<T: Eq>(text: &(impl AsRef<[T]> + ?Sized)) -> Vec<usize> {
    let text = text.as_ref();
    let n = text.len();
    make_room::<u32>(n);
    let mut z = vec![n; n];
    // text[start..end] is the copy of a prefix that reaches furthest right so far.
    let (mut start, mut end) = (0, 0);
    for i in 1..n {
        let mut len = if i < end { z[i - start].min(end - i) } else { 0 };
        while i + len < n && text[len] == text[i + len] {
            len += 1;
        }
        z[i] = len;
        if i + len > end {
            (start, end) = (i, i + len);
        }
    }
    z
}
