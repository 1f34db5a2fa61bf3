//! Longest common subsequences, 64 cells of the table at a time and in linear memory.
//!
//! Verified by `boj/18438`.
//!
//! ```
//! use algo_dp::{lcs_length, longest_common_subsequence};
//!
//! assert_eq!(lcs_length(b"ACAYKP", b"CAPCAK"), 4);
//! assert_eq!(longest_common_subsequence(b"abc", b"cbc"), [(1, 1), (2, 2)]);
//! ```

use algo_sequence::Compression;
use std::ops::Range;

/// Returns the length of a longest common subsequence, in O(nm / 64) time and O(n + m) memory.
#[doc(alias = "bit-parallel LCS")]
#[doc(alias = "bitset LCS")]
#[doc(alias = "비트셋 LCS")]
pub fn lcs_length<T: Ord>(a: &(impl AsRef<[T]> + ?Sized), b: &(impl AsRef<[T]> + ?Sized)) -> usize {
    let (a, b) = (a.as_ref(), b.as_ref());
    let mut table = Table::new(a, b);
    table.gains(0..a.len(), 0..b.len()).into_iter().filter(|&gain| gain).count()
}

/// Returns the index pairs of a longest common subsequence, by Hirschberg's method, in O(nm / 64 +
/// (n + m) log n) time and O(n + m) memory.
#[doc(alias = "LCS")]
#[doc(alias = "Hirschberg")]
#[doc(alias = "최장 공통 부분 수열")]
#[doc(alias = "히르쉬버그")]
pub fn longest_common_subsequence<T: Ord>(
    a: &(impl AsRef<[T]> + ?Sized),
    b: &(impl AsRef<[T]> + ?Sized),
) -> Vec<(usize, usize)> {
    let (a, b) = (a.as_ref(), b.as_ref());
    let (mut table, mut pairs) = (Table::new(a, b), Vec::new());
    let mut parts = vec![(0..a.len(), 0..b.len())];
    while let Some((rows, mut columns)) = parts.pop() {
        if rows.len() <= 1 || columns.is_empty() {
            pairs.extend(rows.take(1).filter_map(|i| Some((i, columns.find(|&j| a[i] == b[j])?))));
            continue;
        }
        // Cut `b` where the first half's length forwards and the second's backwards add up best.
        let middle = (rows.start + rows.end) / 2;
        let forwards = table.gains(rows.start..middle, columns.clone());
        let backwards = table.gains((middle..rows.end).rev(), columns.clone().rev());
        let (mut change, mut best) = (0, (0, columns.start));
        for ((j, gain), loss) in columns.clone().zip(forwards).zip(backwards.into_iter().rev()) {
            change += isize::from(gain) - isize::from(loss);
            best = best.max((change, j + 1));
        }
        let Range { start, end } = columns;
        parts.extend([(middle..rows.end, best.1..end), (rows.start..middle, start..best.1)]);
    }
    pairs
}

struct Table {
    /// The two sequences as small numbers, and for each number where it stands in 64 rows.
    letters: [Vec<u32>; 2],
    masks: Vec<u64>,
}

impl Table {
    fn new<T: Ord>(a: &[T], b: &[T]) -> Self {
        let alphabet = Compression::new(a.iter().chain(b));
        let letters = [a, b].map(|text| text.iter().map(|x| alphabet.rank(&x) as u32).collect());
        Self { letters, masks: vec![0; alphabet.len()] }
    }

    /// Returns, for each of `columns`, whether taking it in lengthens the LCS with `rows`.
    fn gains(
        &mut self,
        rows: impl Iterator<Item = usize>,
        columns: impl Iterator<Item = usize>,
    ) -> Vec<bool> {
        let rows: Vec<u32> = rows.map(|i| self.letters[0][i]).collect();
        let columns: Vec<u32> = columns.map(|j| self.letters[1][j]).collect();
        let mut carries = vec![false; columns.len()];
        for block in rows.chunks(64) {
            block
                .iter()
                .zip(0..)
                .for_each(|(&letter, bit)| self.masks[letter as usize] |= 1 << bit);
            // A 0 marks a row that lengthens the LCS. Adding moves each to the first match below it.
            let mut flat = u64::MAX;
            for (&letter, carry) in columns.iter().zip(&mut carries) {
                let matches = flat & self.masks[letter as usize];
                let sum = u128::from(flat) + u128::from(matches) + u128::from(*carry);
                (flat, *carry) = (sum as u64 | (flat ^ matches), sum >> 64 != 0);
            }
            block.iter().for_each(|&letter| self.masks[letter as usize] = 0);
        }
        carries
    }
}
