//! Borders, and the Knuth-Morris-Pratt search that follows them.
//!
//! Verified by `boj/1786`.

/// Returns, for each i, the length of the longest proper prefix of `text[..=i]` that is also its
/// suffix, in O(n).
///
/// ```
/// assert_eq!(algo_string::prefix_function(b"abaab"), [0, 0, 1, 1, 2]);
/// ```
#[doc(alias = "failure function")]
#[doc(alias = "실패 함수")]
pub fn prefix_function<T: Eq>(text: &(impl AsRef<[T]> + ?Sized)) -> Vec<usize> {
    let text = text.as_ref();
    let mut borders = vec![0; text.len()];
    for i in 1..text.len() {
        borders[i] = extend_match(text, &borders, borders[i - 1], &text[i]);
    }
    borders
}

/// Returns where `pattern` starts in `text`, ascending and with overlaps, in O(n + m). The empty
/// pattern starts at every position, the end included.
///
/// ```
/// assert_eq!(algo_string::find_all(b"ababa", b"aba"), [0, 2]);
/// ```
#[doc(alias = "KMP")]
#[doc(alias = "Knuth-Morris-Pratt")]
#[doc(alias = "문자열 검색")]
pub fn find_all<T: Eq>(
    text: &(impl AsRef<[T]> + ?Sized),
    pattern: &(impl AsRef<[T]> + ?Sized),
) -> Vec<usize> {
    let (text, pattern) = (text.as_ref(), pattern.as_ref());
    if pattern.is_empty() {
        return (0..=text.len()).collect();
    }
    let borders = prefix_function(pattern);
    let (mut starts, mut matched) = (Vec::new(), 0);
    for (i, symbol) in text.iter().enumerate() {
        matched = extend_match(pattern, &borders, matched, symbol);
        if matched == pattern.len() {
            starts.push(i + 1 - matched);
            matched = borders[matched - 1];
        }
    }
    starts
}

/// How much of `pattern` is matched once `next` follows a match of length `matched`.
fn extend_match<T: Eq>(pattern: &[T], borders: &[usize], mut matched: usize, next: &T) -> usize {
    while matched > 0 && pattern[matched] != *next {
        matched = borders[matched - 1];
    }
    matched + usize::from(pattern[matched] == *next)
}
