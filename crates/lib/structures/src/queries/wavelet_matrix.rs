//! Order statistics over ranges of a fixed array.
//!
//! Verified by `library-checker/range_kth_smallest`.
//!
//! ```
//! let values = algo_structures::WaveletMatrix::from_vec(vec![50, 10, 40, 20]);
//! assert_eq!(values.kth(1.., 1), Some(20));
//! assert_eq!(values.count_within(..3, 40..), 2);
//! ```

use crate::queries::wavelet_level::WaveletLevel;
use algo_range::resolve;
use algo_sequence::Compression;
use std::ops::{Range, RangeBounds};

/// A wavelet matrix over the ranks of any ordered values.
#[doc(alias = "wavelet tree")]
#[doc(alias = "merge sort tree")]
#[doc(alias = "range k-th")]
#[doc(alias = "머지 소트 트리")]
#[derive(Clone, Debug)]
pub struct WaveletMatrix<T> {
    len: usize,
    ranks: Compression<T>,
    /// One level for each bit of a rank, with that bit, the highest first.
    levels: Vec<(usize, WaveletLevel)>,
}

impl<T: Ord + Clone> WaveletMatrix<T> {
    /// Takes in `values`, in O(n log n).
    #[doc(alias = "new")]
    pub fn from_vec(values: Vec<T>) -> Self {
        let ranks = Compression::new(values.iter().cloned());
        let mut items: Vec<usize> = values.iter().map(|value| ranks.rank(value)).collect();
        let bits = (0..usize::BITS - ranks.sorted().len().leading_zeros()).rev().map(|k| 1 << k);
        let level = |bit| (bit, WaveletLevel::partition(&mut items, |rank| rank & bit != 0));
        Self { len: values.len(), levels: bits.map(level).collect(), ranks }
    }

    /// Counts the values, in O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Returns whether there are no values, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns what would be at index `k` if `range` alone were sorted, or `None` if it is not that
    /// long, in O(log n).
    ///
    /// # Panics
    /// If `range` is not within the array.
    #[track_caller]
    pub fn kth(&self, range: impl RangeBounds<usize>, mut k: usize) -> Option<T> {
        let mut range = resolve(range, self.len);
        if k >= range.len() {
            return None;
        }
        let mut rank = 0;
        for (bit, level) in &self.levels {
            let [zeros, ones] = level.split(range);
            (rank, k, range) = if k < zeros.len() {
                (rank, k, zeros)
            } else {
                (rank | bit, k - zeros.len(), ones)
            };
        }
        Some(self.ranks.sorted()[rank].clone())
    }

    /// Counts the indices in `range` whose value is within `values`, in O(log n).
    ///
    /// # Panics
    /// If `range` is not within the array.
    #[track_caller]
    pub fn count_within(
        &self,
        range: impl RangeBounds<usize>,
        values: impl RangeBounds<T>,
    ) -> usize {
        let (range, ranks) = (resolve(range, self.len), self.ranks.ranks_within(values));
        self.count_below(range.clone(), ranks.end) - self.count_below(range, ranks.start)
    }

    fn count_below(&self, mut range: Range<usize>, rank: usize) -> usize {
        let mut count = 0;
        for (bit, level) in &self.levels {
            let [zeros, ones] = level.split(range);
            (count, range) =
                if rank & bit == 0 { (count, zeros) } else { (count + zeros.len(), ones) };
        }
        count
    }
}

impl<T: Ord + Clone> From<Vec<T>> for WaveletMatrix<T> {
    fn from(values: Vec<T>) -> Self {
        Self::from_vec(values)
    }
}

impl<T: Ord + Clone> FromIterator<T> for WaveletMatrix<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self::from_vec(values.into_iter().collect())
    }
}
