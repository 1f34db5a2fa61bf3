//! Folds over ranges of a fixed array, in constant time.
//!
//! Verified by `library-checker/staticrmq`.
//!
//! ```
//! use algo_algebra::Min;
//!
//! let minima = algo_structures::SparseTable::<Min<u32>>::from_vec(vec![5, 2, 8, 6]);
//! assert_eq!(minima.fold(2..4), 6);
//! ```

use crate::std_traits::{debug_as_list, from_values, iterable};
use algo_algebra::Monoid;
use algo_range::resolve;
use std::ops::RangeBounds;

const BLOCK: usize = 32;

/// A disjoint sparse table over blocks of 32 values. No value is folded in twice, so any monoid
/// will do. It holds about 3.5 values for each one given.
#[doc(alias = "static RMQ")]
#[doc(alias = "희소 배열")]
#[derive(Clone)]
pub struct SparseTable<M: Monoid> {
    values: Vec<M::Value>,
    /// The fold from the start of a value's block through that value.
    prefixes: Vec<M::Value>,
    /// The fold from a value to the end of its block.
    suffixes: Vec<M::Value>,
    /// Row k cuts the blocks into runs of 2^(k+1), and holds for each block the fold of the blocks
    /// strictly between it and the middle of its run.
    rows: Vec<Vec<M::Value>>,
}

impl<M: Monoid> SparseTable<M> {
    /// Takes in `values`, in O(n + n/32 log n).
    #[doc(alias = "new")]
    pub fn from_vec(values: Vec<M::Value>) -> Self {
        let (mut prefixes, mut suffixes) = (values.clone(), values.clone());
        for (prefixes, suffixes) in prefixes.chunks_mut(BLOCK).zip(suffixes.chunks_mut(BLOCK)) {
            for i in 1..prefixes.len() {
                let j = suffixes.len() - i;
                prefixes[i] = M::combine(&prefixes[i - 1], &prefixes[i]);
                suffixes[j - 1] = M::combine(&suffixes[j - 1], &suffixes[j]);
            }
        }
        let blocks: Vec<_> = suffixes.iter().step_by(BLOCK).cloned().collect();
        let mut rows = Vec::new();
        while 1 << rows.len() < blocks.len() {
            let half = 1 << rows.len();
            let mut row = vec![M::identity(); blocks.len()];
            for middle in (half..blocks.len()).step_by(2 * half) {
                for i in (middle - half + 1..middle).rev() {
                    row[i - 1] = M::combine(&blocks[i], &row[i]);
                }
                for i in middle + 1..blocks.len().min(middle + half) {
                    row[i] = M::combine(&row[i - 1], &blocks[i - 1]);
                }
            }
            rows.push(row);
        }
        Self { values, prefixes, suffixes, rows }
    }

    /// Counts the values, in O(1).
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Returns whether there are no values, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the value at `index`, in O(1).
    ///
    /// # Panics
    /// If `index` is out of range.
    #[track_caller]
    pub fn get(&self, index: usize) -> M::Value {
        self.fold(index..=index)
    }

    /// Returns the values in order, each at the cost of [`get`](Self::get).
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = M::Value> + ExactSizeIterator + '_ {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Returns the fold over `range`, in O(1): three combinations, or up to 32 within one block.
    ///
    /// # Panics
    /// If `range` is not within the array.
    #[doc(alias = "query")]
    #[doc(alias = "prod")]
    #[inline]
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> M::Value {
        let range = resolve(range, self.values.len());
        let (first, last) = (range.start / BLOCK, range.end.saturating_sub(1) / BLOCK);
        if first >= last {
            return M::fold(&self.values[range]);
        }
        let row = &self.rows[(first ^ last).ilog2() as usize];
        let left = M::combine(&self.suffixes[range.start], &row[first]);
        let right = M::combine(&row[last], &self.prefixes[range.end - 1]);
        M::combine(&left, &right)
    }
}

from_values!([M: Monoid] SparseTable<M>, M::Value);
iterable!([M: Monoid] SparseTable<M>, M::Value);
debug_as_list!([M: Monoid] SparseTable<M>, M::Value);
