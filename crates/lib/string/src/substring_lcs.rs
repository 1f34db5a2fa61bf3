//! Longest common subsequences of a prefix of one text and a substring of another.
//!
//! Verified by `library-checker/prefix_substring_lcs`.
//!
//! ```
//! let table = algo_string::SubstringLcs::new(b"abc", b"cabbc");
//! assert_eq!((table.length(3, ..), table.length(2, 2..)), (3, 1));
//! ```

use algo_range::resolve;
use std::ops::RangeBounds;

/// The LCS of any prefix of one text with any substring of another, in O(the substring's length).
#[doc(alias = "semi-local LCS")]
#[doc(alias = "seaweed")]
#[doc(alias = "all-substrings LCS")]
#[derive(Clone, Debug)]
pub struct SubstringLcs {
    /// For each prefix and each letter j, the least start from which taking in j lengthens the LCS.
    thresholds: Vec<Vec<u32>>,
}

impl SubstringLcs {
    /// Prepares for prefixes of `a` and substrings of `b`, in O(nm) time and memory.
    pub fn new<T: Eq>(a: &[T], b: &[T]) -> Self {
        let mut thresholds = vec![(1..=b.len() as u32).collect::<Vec<_>>()];
        for (i, letter) in a.iter().enumerate() {
            let (mut row, mut carried) = (thresholds[i].clone(), 0);
            for (threshold, other) in row.iter_mut().zip(b) {
                if letter == other || carried > *threshold {
                    std::mem::swap(&mut carried, threshold);
                }
            }
            thresholds.push(row);
        }
        Self { thresholds }
    }

    /// Returns the length of an LCS of `a[..prefix]` and `b[range]`.
    ///
    /// # Panics
    /// If either is not within its text.
    #[track_caller]
    pub fn length(&self, prefix: usize, range: impl RangeBounds<usize>) -> usize {
        let row = &self.thresholds[prefix];
        let range = resolve(range, row.len());
        let start = range.start as u32;
        row[range].iter().map(|&threshold| u32::from(threshold <= start)).sum::<u32>() as usize
    }
}
