//! Updates of whole ranges, read one index at a time.
//!
//! Verified by `library-checker/range_affine_point_get`.
//!
//! ```
//! let mut paint = algo_structures::DualSegmentTree::<algo_algebra::Assign<char>>::new(5);
//! paint.apply(..3, Some('r'));
//! paint.apply(2..4, Some('b'));
//! assert_eq!([1, 2, 4].map(|index| paint.get(index)), [Some('r'), Some('b'), None]);
//! ```

use super::pending_maps::PendingMaps;
use crate::std_traits::{debug_as_list, iterable};
use algo_algebra::{InOrder, Maps};
use algo_range::resolve;
use std::ops::RangeBounds;

/// For each index, the composition of the maps applied to it, oldest first. Methods take O(log n), and
/// panic on an index or range outside the array.
#[doc(alias = "range update point query")]
#[doc(alias = "쌍대 세그먼트 트리")]
#[derive(Clone)]
pub struct DualSegmentTree<A: Maps> {
    len: usize,
    /// The leaves, a power of two, are the second half of its nodes.
    pending: PendingMaps<A>,
}

impl<A: Maps> DualSegmentTree<A> {
    /// Holds the identity `len` times, in O(n).
    pub fn new(len: usize) -> Self {
        Self { len, pending: PendingMaps::new(2 * len.next_power_of_two()) }
    }

    /// Counts the indices, in O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Returns whether there is no index, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Returns the composition of the maps applied to `index`.
    #[track_caller]
    pub fn get(&self, index: usize) -> A::Map {
        let leaf = self.leaf(resolve(index..=index, self.len).start);
        let compose = |all, later| A::compose(InOrder { earlier: &all, later });
        self.pending.upwards(leaf).fold(A::identity_map(), compose)
    }

    /// Returns what [`get`](Self::get) does for each index in order, at its cost.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = A::Map> + ExactSizeIterator + '_ {
        (0..self.len).map(|index| self.get(index))
    }

    /// Applies `map` to each index in `range`.
    #[track_caller]
    pub fn apply(&mut self, range: impl RangeBounds<usize>, map: A::Map) {
        let range = resolve(range, self.len);
        if !range.is_empty() {
            let ends = [self.leaf(range.start), self.leaf(range.end - 1)];
            self.pending.apply(ends, map, &mut ());
        }
    }

    #[inline]
    fn leaf(&self, index: usize) -> usize {
        self.pending.maps.len() / 2 + index
    }
}

iterable!([A: Maps] DualSegmentTree<A>, A::Map);
debug_as_list!([A: Maps] DualSegmentTree<A>, A::Map);
