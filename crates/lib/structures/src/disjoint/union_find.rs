//! Disjoint sets that can be joined.
//!
//! Verified by `library-checker/unionfind`.
//!
//! ```
//! let mut sets = algo_structures::UnionFind::new(4);
//! sets.union(0, 2);
//! assert!(sets.same(2, 0));
//! assert_eq!(sets.groups(), [vec![0, 2], vec![1], vec![3]]);
//! ```

use std::cell::Cell;

/// A partition of `0..len` into sets.
///
/// Methods take amortised O(α(n)) unless they say otherwise, and panic on an element past `len`.
#[doc(alias = "DSU")]
#[doc(alias = "disjoint set union")]
#[doc(alias = "유니온 파인드")]
#[doc(alias = "분리 집합")]
#[derive(Clone)]
pub struct UnionFind {
    /// Each element's parent, or for a root the size of its set, negated. A read shortens paths too.
    links: Vec<Cell<i32>>,
    sets: usize,
}

impl UnionFind {
    /// Puts each of `0..len` in a set of its own, in O(n).
    ///
    /// # Panics
    /// If `len` is 2^31 or more.
    #[track_caller]
    pub fn new(len: usize) -> Self {
        assert!(len < 1 << 31, "too many elements");
        Self { links: vec![Cell::new(-1); len], sets: len }
    }

    /// Counts the elements, in O(1).
    pub fn len(&self) -> usize {
        self.links.len()
    }

    /// Returns whether there are no elements, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the element that stands for the set of `x`, until that set is next joined.
    #[doc(alias = "leader")]
    #[doc(alias = "root")]
    #[inline]
    #[track_caller]
    pub fn find(&self, x: usize) -> usize {
        // Two steps nearly always reach the root, so the processor predicts the loop.
        let mut root = self.skip_parent(x);
        while self.links[root].get() >= 0 {
            root = self.skip_parent(root);
        }
        root
    }

    /// Joins the sets of `a` and `b`. Returns whether they were apart.
    #[doc(alias = "unite")]
    #[doc(alias = "merge")]
    #[inline]
    #[track_caller]
    pub fn union(&mut self, a: usize, b: usize) -> bool {
        self.join(a, b).is_some()
    }

    /// As `union`, but returns the root that stays and the one that goes.
    #[inline]
    #[track_caller]
    pub(crate) fn join(&mut self, a: usize, b: usize) -> Option<(usize, usize)> {
        let (a, b) = (self.find(a), self.find(b));
        if a == b {
            return None;
        }
        let root = if self.links[a].get() <= self.links[b].get() { a } else { b };
        self.links[root].set(self.links[a].get() + self.links[b].get());
        self.links[a ^ b ^ root].set(root as i32);
        self.sets -= 1;
        Some((root, a ^ b ^ root))
    }

    /// Returns whether `a` and `b` are in one set.
    #[doc(alias = "connected")]
    #[inline]
    #[track_caller]
    pub fn same(&self, a: usize, b: usize) -> bool {
        self.find(a) == self.find(b)
    }

    /// Counts the elements in the set of `x`.
    #[doc(alias = "group_size")]
    #[track_caller]
    pub fn size(&self, x: usize) -> usize {
        let root = self.find(x);
        -self.links[root].get() as usize
    }

    /// Counts the sets, in O(1).
    #[doc(alias = "count")]
    #[doc(alias = "components")]
    pub fn group_count(&self) -> usize {
        self.sets
    }

    /// Returns the sets, each ascending, in the order of their least elements, in O(n).
    #[track_caller]
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.links.len()];
        for x in 0..groups.len() {
            groups[self.find(x)].push(x);
        }
        let sets = (0..groups.len()).map(|x| std::mem::take(&mut groups[self.find(x)]));
        sets.filter(|set| !set.is_empty()).collect()
    }

    /// Hangs `x` from its grandparent and returns that. Here a root is its own parent.
    #[inline(always)]
    #[track_caller]
    fn skip_parent(&self, x: usize) -> usize {
        let link = self.links[x].get();
        let parent = if link < 0 { x as i32 } else { link };
        let above = self.links[parent as usize].get();
        let grandparent = if above < 0 { parent } else { above };
        self.links[x].set(if link < 0 { link } else { grandparent });
        grandparent as usize
    }
}

impl std::fmt::Debug for UnionFind {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_set().entries(self.groups()).finish()
    }
}
