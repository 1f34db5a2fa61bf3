//! The longest substring that two texts share.
//!
//! Verified by `library-checker/longest_common_substring`.

use crate::{lcp_array, suffix_array};
use std::ops::Range;

/// Returns where a longest common substring stands in `a` and in `b`, in O(n).
///
/// ```
/// assert_eq!(algo_string::longest_common_substring(b"banana", b"cabal"), (0..2, 2..4));
/// ```
#[doc(alias = "최장 공통 부분 문자열")]
#[track_caller]
pub fn longest_common_substring(
    a: &(impl AsRef<[u8]> + ?Sized),
    b: &(impl AsRef<[u8]> + ?Sized),
) -> (Range<usize>, Range<usize>) {
    let (a, b) = (a.as_ref(), b.as_ref());
    let both = [a, b].concat();
    let order = suffix_array(&both);
    let (mut best, mut starts) = (0, [0, a.len()]);
    // For each text, the most that one of its earlier suffixes shares with the one in hand, and
    // where that starts. A suffix of `a` counts only as far as `a` goes.
    let mut shared = [(0, 0); 2];
    for (&start, next) in order.iter().zip(lcp_array(&both, &order).into_iter().chain([0])) {
        let side = usize::from(start >= a.len());
        let (len, other) = ([a.len(), both.len()][side] - start, shared[1 - side]);
        if other.0.min(len) > best {
            (best, starts[side], starts[1 - side]) = (other.0.min(len), start, other.1);
        }
        shared[side] = shared[side].max((len, start));
        shared = shared.map(|(len, start)| (len.min(next), start));
    }
    let [in_a, in_b] = [starts[0], starts[1] - a.len()];
    (in_a..in_a + best, in_b..in_b + best)
}
