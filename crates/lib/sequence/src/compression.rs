//! Coordinate compression.
//!
//! Verified by `library-checker/point_set_range_composite_large_array`.
//!
//! ```
//! let ranks = algo_sequence::Compression::new([500, -3, 500, 42]);
//! assert_eq!(ranks.sorted(), [-3, 42, 500]);
//! assert_eq!(ranks.rank(&42), 1);
//! assert_eq!(ranks.ranks_within(0..=500), 1..3);
//! ```

use std::ops::{Bound, Range, RangeBounds};

/// Numbers distinct values from 0 in ascending order, so that they can index an array.
#[doc(alias = "coordinate compression")]
#[doc(alias = "좌표 압축")]
#[derive(Clone, Debug)]
pub struct Compression<T> {
    sorted: Vec<T>,
}

impl<T: Ord> Compression<T> {
    /// Takes in `values`, which may repeat, in O(n log n).
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let mut sorted: Vec<T> = values.into_iter().collect();
        sorted.sort_unstable();
        sorted.dedup();
        Self { sorted }
    }

    /// Counts the distinct values, in O(1).
    pub fn len(&self) -> usize {
        self.sorted().len()
    }

    /// Returns whether there are no distinct values, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the distinct values in ascending order, each at its rank, in O(1).
    pub fn sorted(&self) -> &[T] {
        &self.sorted
    }

    /// Returns the distinct values in ascending order, each in O(1).
    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.sorted.iter()
    }

    /// Counts the distinct values below `value`, which need not be one of them, in O(log n).
    #[inline]
    pub fn rank(&self, value: &T) -> usize {
        // While they fit in the cache, the fewest comparisons are quickest.
        if self.sorted.len() < 1 << 14 {
            return self.sorted.partition_point(|other| other < value);
        }
        self.search::<1>(|_, other| other < value)[0]
    }

    /// Returns the ranks of the values within `range`, in O(log n). A range that starts after its
    /// end holds none.
    #[inline]
    pub fn ranks_within(&self, range: impl RangeBounds<T>) -> Range<usize> {
        let is_before = |value: &T| match range.start_bound() {
            Bound::Included(start) => value < start,
            Bound::Excluded(start) => value <= start,
            Bound::Unbounded => false,
        };
        let is_not_after = |value: &T| match range.end_bound() {
            Bound::Included(end) => value <= end,
            Bound::Excluded(end) => value < end,
            Bound::Unbounded => true,
        };
        let [start, end] = self
            .search(|side, value| if side == 0 { is_before(value) } else { is_not_after(value) });
        start..end.max(start)
    }

    /// For each of `N` searches, counts the first values, for which `is_before` holds. They go side
    /// by side, and a step tries three values, so that the waits for memory overlap.
    #[inline(always)]
    fn search<const N: usize>(&self, is_before: impl Fn(usize, &T) -> bool) -> [usize; N] {
        let (mut counts, mut unknown) = ([0; N], self.sorted.len());
        while unknown > 16 {
            let quarter = unknown / 4;
            for (search, count) in counts.iter_mut().enumerate() {
                // SAFETY: `count + unknown` never passes the length.
                let tried = |k| unsafe { self.sorted.get_unchecked(*count + k * quarter) };
                let passes = |k| usize::from(is_before(search, tried(k)));
                *count += quarter * (passes(1) + passes(2) + passes(3));
            }
            unknown -= 3 * quarter;
        }
        for (search, count) in counts.iter_mut().enumerate() {
            let rest = &self.sorted[*count..][..unknown];
            *count += rest.partition_point(|value| is_before(search, value));
        }
        counts
    }
}

impl<T: Ord> FromIterator<T> for Compression<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self::new(values)
    }
}

impl<T: Ord> From<Vec<T>> for Compression<T> {
    fn from(values: Vec<T>) -> Self {
        Self::from_iter(values)
    }
}

/// Gives the value of a rank.
impl<T> std::ops::Index<usize> for Compression<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, rank: usize) -> &T {
        &self.sorted[rank]
    }
}
