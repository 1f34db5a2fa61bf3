//! The maximal repetitions of a text.
//!
//! Verified by `library-checker/runenumerate`.

use crate::CommonPrefixes;
use algo_structures::HashTable;
use std::ops::Range;

/// Returns each stretch that is at least twice as long as its least period and cannot be extended
/// with it, after that period, in O(n log n). They come by period and then by start.
///
/// ```
/// assert_eq!(algo_string::runs(b"aababa"), [(1, 0..2), (2, 1..6)]);
/// ```
#[doc(alias = "maximal repetitions")]
#[doc(alias = "tandem repeats")]
#[doc(alias = "Main-Lorentz")]
#[doc(alias = "반복 문자열")]
pub fn runs<T: Copy + Ord + 'static>(
    text: &(impl AsRef<[T]> + ?Sized),
) -> Vec<(usize, Range<usize>)> {
    let text = text.as_ref();
    let (n, reversed) = (text.len(), text.iter().rev().copied().collect::<Vec<_>>());
    let (forwards, backwards) = (CommonPrefixes::new(text), CommonPrefixes::new(&reversed));
    let (mut runs, mut seen) = (Vec::new(), HashTable::new());
    for period in 1..=n / 2 {
        // A run holds two successive multiples of its period.
        let mut at = 0;
        while at + period < n {
            let next = at + period;
            if text[at] == text[next] {
                let run = at - backwards.length(n - at, n - next)..next + forwards.length(at, next);
                at = (run.end - 1) / period * period - period;
                if run.len() >= 2 * period && seen.insert((run.start, run.end), ()).is_none() {
                    runs.push((period, run));
                }
            }
            at += period;
        }
    }
    runs
}
