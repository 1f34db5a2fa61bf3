//! Disjoint sets that are joined a whole range at a time.
//!
//! Verified by `library-checker/range_parallel_unionfind`.
//!
//! ```
//! let mut sets = algo_structures::RangeUnionFind::new(6);
//! sets.union_ranges(0, 2, 4, |_, _| {});
//! assert_eq!(sets.elements().groups(), [[0, 2, 4], [1, 3, 5]]);
//! ```

use crate::UnionFind;
use algo_range::resolve;

/// A union-find that joins two ranges element by element, in O(n log n + q) for q calls in all.
#[doc(alias = "parallel union-find")]
#[doc(alias = "substring equality constraints")]
#[derive(Clone, Debug)]
pub struct RangeUnionFind {
    /// Level k knows which ranges of 4^k elements are joined, by their starts.
    levels: Vec<UnionFind>,
    /// The offsets of the ranges to join on one level, and on the next; kept for their memory.
    offsets: [Vec<usize>; 2],
}

impl RangeUnionFind {
    /// Puts each of `0..len` in a set of its own, in O(n log n).
    pub fn new(len: usize) -> Self {
        let level = |k| UnionFind::new(len + 1 - 4usize.pow(k));
        Self {
            levels: (0..=len.max(1).ilog2() / 2).map(level).collect(),
            offsets: Default::default(),
        }
    }

    /// Returns the sets of single elements, in O(1).
    pub fn elements(&self) -> &UnionFind {
        &self.levels[0]
    }

    /// Joins `a + i` and `b + i` for each i below `len`. Each time two sets become one, it calls
    /// `merged(root, other)` with the root that stays and the one that goes.
    ///
    /// # Panics
    /// If a range reaches past the last element.
    #[track_caller]
    pub fn union_ranges(
        &mut self,
        a: usize,
        b: usize,
        len: usize,
        mut merged: impl FnMut(usize, usize),
    ) {
        resolve(a.max(b)..a.max(b) + len, self.levels[0].len());
        let Some(top) = len.checked_ilog2().map(|log| log as usize / 2) else { return };
        let (mut width, [offsets, below]) = (1 << (2 * top), &mut self.offsets);
        offsets.extend((0..len).step_by(width).map(|offset| offset.min(len - width)));
        // A level at a time, so that its unions wait for memory together.
        for sets in self.levels[..=top].iter_mut().rev() {
            width /= 4;
            for offset in offsets.drain(..) {
                match sets.join(a + offset, b + offset) {
                    Some((root, other)) if width == 0 => merged(root, other),
                    Some(_) => below.extend([0, 1, 2, 3].map(|quarter| offset + quarter * width)),
                    None => {}
                }
            }
            if below.is_empty() {
                return;
            }
            std::mem::swap(offsets, below);
        }
    }
}
