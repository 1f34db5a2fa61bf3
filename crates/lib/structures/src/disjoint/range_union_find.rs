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
    /// Level k knows which ranges of 2^k elements are joined, by their starts.
    levels: Vec<UnionFind>,
}

impl RangeUnionFind {
    /// Puts each of `0..len` in a set of its own, in O(n log n).
    pub fn new(len: usize) -> Self {
        Self {
            levels: (0..=len.max(1).ilog2())
                .map(|level| UnionFind::new(len + 1 - (1 << level)))
                .collect(),
        }
    }

    /// Returns the sets of single elements, in O(1).
    pub fn elements(&mut self) -> &mut UnionFind {
        &mut self.levels[0]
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
        let Some(level) = len.checked_ilog2() else { return };
        for offset in [0, len - (1 << level)] {
            self.union_at(level as usize, a + offset, b + offset, &mut merged);
        }
    }

    fn union_at(
        &mut self,
        level: usize,
        a: usize,
        b: usize,
        merged: &mut impl FnMut(usize, usize),
    ) {
        let sets = &mut self.levels[level];
        let roots = [sets.find(a), sets.find(b)];
        if !sets.union(roots[0], roots[1]) {
            return;
        }
        if level == 0 {
            let root = sets.find(a);
            return merged(root, roots[0] ^ roots[1] ^ root);
        }
        for offset in [0, 1 << (level - 1)] {
            self.union_at(level - 1, a + offset, b + offset, merged);
        }
    }
}
