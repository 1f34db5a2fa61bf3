//! Suffix arrays, and the common prefixes of their neighbours.
//!
//! Verified by `library-checker/number_of_substrings`.
//!
//! ```
//! use algo_string::{lcp_array, suffix_array};
//!
//! let order = suffix_array(b"banana");
//! assert_eq!(order, [5, 3, 1, 0, 4, 2]);
//! assert_eq!(lcp_array(b"banana", &order), [1, 3, 0, 0, 2]);
//! assert_eq!(suffix_array(&[70, -5, 70]), [1, 2, 0]);
//! ```

use crate::induced_sort::sort_suffixes;
use algo_algebra::make_room;
use algo_sequence::Compression;
use std::any::Any;

/// Returns the starts of the non-empty suffixes of `text` in lexicographic order. It takes O(n) if
/// the symbols are bytes, and otherwise O(n log n) to rank them.
///
/// # Panics
/// If `text` has 2^31 symbols or more.
#[doc(alias = "SA-IS")]
#[doc(alias = "접미사 배열")]
#[track_caller]
pub fn suffix_array<T: Ord + Any>(text: &(impl AsRef<[T]> + ?Sized)) -> Vec<usize> {
    let text = text.as_ref();
    if text.len() <= 24 {
        let mut order = Vec::from_iter(0..text.len());
        order.sort_unstable_by(|&a, &b| text[a..].iter().cmp(&text[b..]));
        return order;
    }
    let byte = |symbol: &T| <dyn Any>::downcast_ref::<u8>(symbol).copied();
    if text.first().and_then(byte).is_some() {
        return sorted_starts(&Vec::from_iter(text.iter().map(|it| byte(it).unwrap_or(0))), 256);
    }
    let alphabet = Compression::new(text);
    let ranks: Vec<u32> = text.iter().map(|symbol| alphabet.rank(&symbol) as u32).collect();
    sorted_starts(&ranks, alphabet.sorted().len())
}

#[track_caller]
fn sorted_starts<T: Copy + Ord + Into<u32>>(text: &[T], alphabet: usize) -> Vec<usize> {
    assert!(text.len() < 1 << 31, "the text is too long for a suffix array");
    make_room::<usize>(text.len());
    let mut order = vec![0; text.len()];
    sort_suffixes(text, alphabet, &mut order);
    order.iter().map(|&start| start as usize).collect()
}

/// Returns how many leading symbols each suffix in `order` shares with the next, in O(n).
/// `order` must be the suffix array of `text`.
///
/// # Panics
/// If the two differ in length.
#[doc(alias = "Kasai")]
#[doc(alias = "LCP 배열")]
#[track_caller]
pub fn lcp_array<T: Eq>(text: &(impl AsRef<[T]> + ?Sized), order: &[usize]) -> Vec<usize> {
    let text = text.as_ref();
    assert_eq!(text.len(), order.len(), "not the suffix array of this text");
    let n = text.len();
    // First the suffix that follows each one in the order, then what the two share.
    let mut by_start = vec![n; n];
    for pair in order.windows(2) {
        by_start[pair[0]] = pair[1];
    }
    let mut shared = 0;
    for (start, entry) in by_start.iter_mut().enumerate() {
        while start.max(*entry) + shared < n && text[start + shared] == text[*entry + shared] {
            shared += 1;
        }
        *entry = shared;
        // Dropping the first symbol of both suffixes loses one shared symbol at most.
        shared = shared.saturating_sub(1);
    }
    order[..n.saturating_sub(1)].iter().map(|&start| by_start[start]).collect()
}
