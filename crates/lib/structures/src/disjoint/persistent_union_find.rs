//! Disjoint sets that keep all their versions.
//!
//! Verified by `library-checker/persistent_unionfind`.
//!
//! ```
//! use algo_structures::{PersistentUnionFind, Version};
//!
//! let mut sets = PersistentUnionFind::new(3);
//! let joined = sets.union(Version::FIRST, 0, 1);
//! assert!(sets.same(joined, 0, 1) && !sets.same(Version::FIRST, 0, 1));
//! ```

use crate::{PersistentArray, Version};

#[derive(Clone, Debug)]
enum Link {
    Root { rank: u8 },
    Parent(usize),
}

/// A partition of `0..len` in which a union makes a new [`Version`] and leaves the old ones usable.
///
/// Methods take O(log² n), and panic on an element past `len`.
#[doc(alias = "persistent DSU")]
#[derive(Clone, Debug)]
pub struct PersistentUnionFind {
    links: PersistentArray<Link>,
}

impl PersistentUnionFind {
    /// Makes [`Version::FIRST`] hold each of `0..len` in a set of its own, in O(1).
    pub fn new(len: usize) -> Self {
        Self { links: PersistentArray::new(len, Link::Root { rank: 0 }) }
    }

    /// Counts the elements, in O(1).
    pub fn len(&self) -> usize {
        self.links.len()
    }

    /// Returns whether there are no elements, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns a version like `version` in which the sets of `a` and `b` are one.
    pub fn union(&mut self, version: Version, a: usize, b: usize) -> Version {
        let (a, b) = (self.rank_and_root(version, a), self.rank_and_root(version, b));
        if a == b {
            return version;
        }
        let ((lower_rank, child), (rank, root)) = (a.min(b), a.max(b));
        let version = self.links.set(version, child, Link::Parent(root));
        if lower_rank < rank {
            return version;
        }
        self.links.set(version, root, Link::Root { rank: rank + 1 })
    }

    /// Returns whether `a` and `b` are in one set in `version`.
    pub fn same(&self, version: Version, a: usize, b: usize) -> bool {
        self.rank_and_root(version, a) == self.rank_and_root(version, b)
    }

    fn rank_and_root(&self, version: Version, mut x: usize) -> (u8, usize) {
        loop {
            match *self.links.get(version, x) {
                Link::Root { rank } => return (rank, x),
                Link::Parent(parent) => x = parent,
            }
        }
    }
}
