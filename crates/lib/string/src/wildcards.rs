//! Pattern matching where either side may hold a wildcard.
//!
//! Verified by `library-checker/wildcard_pattern_matching`.

use algo_convolution::Ntt;
use algo_modint::{ModInt, Modular};

/// How many starts are compared letter by letter at once.
const WIDTH: usize = 32;

/// Returns where `pattern` occurs in `text`, if the byte `wildcard` on either side matches any,
/// exactly, in O(n log n).
///
/// ```
/// assert_eq!(algo_string::find_with_wildcards(b"ab?bc", b"?bc", b'?'), [0, 2]);
/// ```
#[doc(alias = "wildcard matching")]
#[doc(alias = "FFT string matching")]
#[doc(alias = "와일드카드 매칭")]
pub fn find_with_wildcards(
    text: &(impl AsRef<[u8]> + ?Sized),
    pattern: &(impl AsRef<[u8]> + ?Sized),
    wildcard: u8,
) -> Vec<usize> {
    let (text, pattern) = (text.as_ref(), pattern.as_ref());
    let count = (text.len() + 1).saturating_sub(pattern.len());
    let (mut starts, done) = compare_while_cheap(text, pattern, wildcard, count);
    if done == count {
        return starts;
    }
    let (mut least, mut greatest) = (u8::MAX, 0);
    for &byte in text.iter().chain(pattern) {
        least = least.min(if byte == wildcard { u8::MAX } else { byte });
        greatest = greatest.max(if byte == wildcard { 0 } else { byte });
    }
    let largest = u64::from(greatest.saturating_sub(least)).pow(2) * pattern.len() as u64;
    let mut matched = vec![true; count - done];
    // A sum that two primes divide is 0, since it is less than their product.
    if largest > 0 {
        keep_matches::<998_244_353>(&mut matched, &text[done..], pattern, wildcard);
    }
    if largest >= 998_244_353 {
        keep_matches::<897_581_057>(&mut matched, &text[done..], pattern, wildcard);
    }
    starts.extend((done..count).filter(|start| matched[start - done]));
    starts
}

/// Most starts fail after a few letters. Tries the `count` starts in order, for as long as that
/// takes O(n) and less than transforms would. Returns the matches, and how many starts it tried.
fn compare_while_cheap(
    text: &[u8],
    pattern: &[u8],
    wildcard: u8,
    count: usize,
) -> (Vec<usize>, usize) {
    let (mut starts, mut budget) = (Vec::new(), 2 * pattern.len() + 1024);
    for first in (0..count).step_by(WIDTH) {
        let (mut failed, mut padded) = ([false; WIDTH], [wildcard; WIDTH]);
        failed[WIDTH.min(count - first)..].fill(true);
        budget += 4 * WIDTH;
        for (letters, at) in pattern.chunks(8).zip((first..).step_by(8)) {
            let Some(left) = budget.checked_sub(letters.len()) else { return (starts, first) };
            budget = left;
            for (&letter, at) in letters.iter().zip(at..).filter(|&(&byte, _)| byte != wildcard) {
                let window = text.get(at..at + WIDTH).unwrap_or_else(|| {
                    padded[..text.len() - at].copy_from_slice(&text[at..]);
                    &padded
                });
                for (failed, &byte) in failed.iter_mut().zip(window) {
                    *failed |= (byte != letter) & (byte != wildcard);
                }
            }
            if failed == [true; WIDTH] {
                break;
            }
        }
        starts.extend((first..first + WIDTH).filter(|start| !failed[start - first]));
    }
    (starts, count)
}

/// Keeps the starts at which the squared differences of the letters add up to a multiple of `P`.
fn keep_matches<const P: u32>(matched: &mut [bool], text: &[u8], pattern: &[u8], wildcard: u8) {
    // A cyclic product spoils only the sums at which the pattern hangs over the piece of text.
    let len = text.len().min(4 * pattern.len()).next_power_of_two().max(1024);
    let (ntt, step) = (Ntt::new(len), len + 1 - pattern.len());
    let table = |term: &dyn Fn(i32) -> i32| -> [ModInt<P>; 256] {
        let residue = |byte: u8| if byte == wildcard { 0 } else { term(byte.into()) };
        std::array::from_fn(|byte| Modular::new(residue(byte as u8)))
    };
    let [ones, letters, doubles, squares] =
        [table(&|_| 1), table(&|x| x), table(&|x| -2 * x), table(&|x| x * x)];
    for (matched, first) in matched.chunks_mut(step).zip((0..).step_by(step)) {
        let piece = &text[first..text.len().min(first + len)];
        let terms = [(&squares, &ones), (&letters, &doubles), (&ones, &squares)].map(|(f, g)| {
            let reversed = pattern.iter().rev().map(|&y| g[usize::from(y)]);
            (piece.iter().map(|&x| f[usize::from(x)]), reversed)
        });
        let sums = ntt.sum_of_products(terms);
        matched.iter_mut().zip(&sums[pattern.len() - 1..]).for_each(|(it, x)| *it &= x.is_zero());
    }
}
