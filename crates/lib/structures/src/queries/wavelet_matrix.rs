//! Order statistics over ranges of a fixed array.
//!
//! Verified by `library-checker/range_kth_smallest`.
//!
//! ```
//! let values = algo_structures::WaveletMatrix::from_vec(vec![50, 10, 40, 20]);
//! assert_eq!(values.kth(1.., 1), Some(20));
//! assert_eq!(values.count_within(..3, 40..), 2);
//! ```

use crate::queries::digit_level::DigitLevel;
use crate::std_traits::from_values;
use algo_algebra::accelerated;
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
    /// One level for each digit of a rank in base 4, the highest first.
    levels: Vec<DigitLevel>,
}

impl<T: Ord + Clone> WaveletMatrix<T> {
    /// Takes in `values`, in O(n log n).
    ///
    /// # Panics
    /// If there are 2^32 or more.
    #[doc(alias = "new")]
    pub fn from_vec(values: Vec<T>) -> Self {
        assert!(u32::try_from(values.len()).is_ok(), "too many values");
        let ranks = Compression::new(values.iter().cloned());
        let mut items: Vec<u32> = values.iter().map(|value| ranks.rank(value) as u32).collect();
        let shifts = (0..usize::BITS - ranks.sorted().len().leading_zeros()).step_by(2).rev();
        let levels = shifts.map(|shift| DigitLevel::sort(&mut items, shift)).collect();
        Self { len: values.len(), levels, ranks }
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
    pub fn kth(&self, range: impl RangeBounds<usize>, k: usize) -> Option<T> {
        let range = resolve(range, self.len);
        let choose = |_, before: usize, below: [usize; 3]| {
            below.iter().filter(|&&count| before + count <= k).count()
        };
        (k < range.len()).then(|| self.ranks.sorted()[self.descend(range, choose).0].clone())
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

    fn count_below(&self, range: Range<usize>, rank: usize) -> usize {
        self.descend(range, |shift, _, _| (rank >> shift) % 4).1
    }

    /// Follows `range` down by the digits that `choose` picks, given the digit's shift, the count so
    /// far and the level's counts. Returns the rank that they spell, and counts the values below it.
    #[inline]
    fn descend(
        &self,
        range: Range<usize>,
        choose: impl Fn(u32, usize, [usize; 3]) -> usize,
    ) -> (usize, usize) {
        accelerated(
            #[inline(always)]
            || {
                let (mut range, mut rank, mut count) = (range, 0, 0);
                for level in &self.levels {
                    let (digit, below, moved) =
                        level.follow(range, |below| choose(level.shift, count, below));
                    (range, rank, count) = (moved, 4 * rank + digit, count + below);
                }
                (rank, count)
            },
        )
    }
}

from_values!([T: Ord + Clone] WaveletMatrix<T>, T);
