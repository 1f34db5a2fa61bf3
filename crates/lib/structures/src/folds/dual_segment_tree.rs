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
    /// Node i has the children 2i and 2i + 1, whose maps are older than its own.
    maps: Vec<A::Map>,
}

impl<A: Maps> DualSegmentTree<A> {
    /// Holds the identity `len` times, in O(n).
    pub fn new(len: usize) -> Self {
        Self { len, maps: vec![A::identity_map(); 2 * len.next_power_of_two()] }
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
        let leaf = self.maps.len() / 2 + resolve(index..=index, self.len).start;
        (0..=leaf.ilog2()).fold(A::identity_map(), |all, height| {
            A::compose(InOrder { earlier: &all, later: &self.maps[leaf >> height] })
        })
    }

    /// Applies `map` to each index in `range`.
    #[track_caller]
    pub fn apply(&mut self, range: impl RangeBounds<usize>, map: A::Map) {
        let (range, leaves) = (resolve(range, self.len), self.maps.len() / 2);
        let (mut start, mut end) = (leaves + range.start, leaves + range.end);
        for gap in [start, end] {
            for node in
                (gap.trailing_zeros() + 1..=leaves.ilog2()).rev().map(|height| gap >> height)
            {
                let older = std::mem::replace(&mut self.maps[node], A::identity_map());
                self.maps[2 * node..][..2].iter_mut().for_each(|child| {
                    *child = A::compose(InOrder { earlier: child, later: &older })
                });
            }
        }
        while start < end {
            // Node 0 takes what is for no node: that is quicker than a branch.
            for node in [start * (start % 2), (end - 1) * (end % 2)] {
                self.maps[node] = A::compose(InOrder { earlier: &self.maps[node], later: &map });
            }
            self.maps[0] = A::identity_map();
            (start, end) = ((start + 1) / 2, end / 2);
        }
    }
}

impl<A: Maps> std::fmt::Debug for DualSegmentTree<A>
where
    A::Map: std::fmt::Debug,
{
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_list().entries((0..self.len).map(|index| self.get(index))).finish()
    }
}
