//! Pattern matching where either side may hold a wildcard.
//!
//! Verified by `library-checker/wildcard_pattern_matching`.

use algo_algebra::accelerated;
use algo_convolution::Ntt;
use algo_modint::{ModInt, Modular};

/// How many starts are compared letter by letter at once.
const WIDTH: usize = 256;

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
    let (mut lane, probes) = probes(text, pattern, wildcard, count);
    // With 0 for the wildcard, a byte agrees if it is 0 or its difference from the letter is.
    lane.iter_mut().for_each(|byte| *byte ^= wildcard);
    let (mut starts, mut budget) = (Vec::new(), probes.len() + text.len() / 16);
    let groups = (probes.len() / 8 + 1).next_power_of_two();
    for first in (0..count).step_by(WIDTH) {
        let mut clashes = [0; WIDTH];
        clashes[WIDTH.min(count - first)..].fill(1);
        budget += 3 * WIDTH * text.len() / count;
        let is_settled = accelerated(
            #[inline(always)]
            || {
                let mut found = clashes;
                // An odd stride visits all groups, and soon reaches every part of the pattern.
                for group in (0..groups).map(|i| i.wrapping_mul(0x9e37_79b9) % groups) {
                    let Some(rest) = probes.get(8 * group..) else { continue };
                    let Some(left) = budget.checked_sub(rest.len().min(8)) else { return false };
                    budget = left;
                    for &(at, letter) in rest.iter().take(8) {
                        let (bytes, letter) = (&lane[at + first..][..WIDTH], letter ^ wildcard);
                        (0..WIDTH).for_each(|i| found[i] |= bytes[i].min(bytes[i] ^ letter));
                    }
                    if found.iter().fold(u8::MAX, |least, &clash| least.min(clash)) > 0 {
                        break;
                    }
                }
                clashes = found;
                true
            },
        );
        if !is_settled {
            return (starts, first);
        }
        if clashes.contains(&0) {
            starts.extend((first..first + WIDTH).filter(|start| clashes[start - first] == 0));
        }
    }
    (starts, count)
}

/// Returns bytes and pairs (at, letter), such that a start matches just if each byte `at + start`
/// agrees with its letter. Of two letters that differ, one is not the commonest. So where the rest
/// are few, only they need to be held against the other side.
fn probes(text: &[u8], pattern: &[u8], wildcard: u8, count: usize) -> (Vec<u8>, Vec<(usize, u8)>) {
    let mut sample = [0usize; 256];
    text.iter().step_by(61).for_each(|&byte| sample[usize::from(byte)] += 1);
    sample[usize::from(wildcard)] = 0;
    let common = (0..=255).max_by_key(|&byte| sample[usize::from(byte)]).unwrap_or(wildcard);
    let letters = |side: &[u8], skipped: u8| {
        side.iter().filter(|&&byte| (byte != wildcard) & (byte != skipped)).count()
    };
    let is_lopsided = letters(text, common) + letters(pattern, common) < letters(pattern, wildcard);
    let skipped = if is_lopsided { common } else { wildcard };
    let is_probe = |&(_, byte): &(usize, u8)| byte != wildcard && byte != skipped;
    let mut probes = Vec::from_iter(pattern.iter().copied().enumerate().filter(is_probe));
    let mut lane = [text, &[wildcard; WIDTH]].concat();
    if is_lopsided {
        // As the start moves on, a letter of the text meets the pattern backwards.
        lane.resize(text.len() + count, wildcard);
        lane.extend(pattern.iter().rev());
        let last = lane.len() - 1;
        lane.resize(lane.len() + count + WIDTH, wildcard);
        probes
            .extend(text.iter().enumerate().map(|(at, &byte)| (last - at, byte)).filter(is_probe));
    }
    (lane, probes)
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
