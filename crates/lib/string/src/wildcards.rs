//! Pattern matching where either side may hold a wildcard.
//!
//! Verified by `library-checker/wildcard_pattern_matching`.

use algo_convolution::convolution;
use algo_modint::{ModInt, Modular, Modulus};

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
    let mut starts: Vec<usize> = (0..(text.len() + 1).saturating_sub(pattern.len())).collect();
    let letters = || {
        text.iter().chain(pattern).filter(|&&byte| byte != wildcard).map(|&byte| u64::from(byte))
    };
    let spread = letters().max().unwrap_or(0) - letters().min().unwrap_or(0);
    let largest = spread * spread * pattern.len() as u64;
    // A sum that two primes divide is 0, since it is less than their product.
    if largest > 0 {
        keep_matches(&mut starts, text, pattern, wildcard, ModInt::<998_244_353>::new);
    }
    if largest >= 998_244_353 {
        keep_matches(&mut starts, text, pattern, wildcard, ModInt::<897_581_057>::new);
    }
    starts
}

/// Keeps the starts at which the squared differences of the letters add up to a residue of 0.
fn keep_matches<M: Modulus>(
    starts: &mut Vec<usize>,
    text: &[u8],
    pattern: &[u8],
    wildcard: u8,
    residue: impl Fn(u32) -> Modular<M>,
) {
    let power = |byte: u8, exponent: u32| {
        residue(if byte == wildcard { 0 } else { u32::from(byte).pow(exponent) })
    };
    let [a, b, c] = [0, 1, 2].map(|k| {
        convolution::<M>(
            text.iter().map(|&x| power(x, k)),
            pattern.iter().rev().map(|&y| power(y, 2 - k)),
        )
    });
    let last = pattern.len() - 1;
    starts.retain(|start| a[start + last] + c[start + last] == b[start + last] * 2);
}
