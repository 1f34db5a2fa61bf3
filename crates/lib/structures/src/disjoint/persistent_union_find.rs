//! Disjoint sets that keep all their versions.
//!
//! If all queries are known beforehand, a walk over the tree of versions with a
//! [`RollbackUnionFind`](crate::RollbackUnionFind) is quicker.
//!
//! ```
//! use algo_structures::{PersistentUnionFind, Version};
//!
//! let mut sets = PersistentUnionFind::new(3);
//! let joined = sets.union(Version::FIRST, 0, 1);
//! assert!(sets.same(joined, 0, 1) && !sets.same(Version::FIRST, 0, 1));
//! ```

use crate::seed::{fresh_seed, scramble};
use crate::{PersistentArray, Version};

const NO_PARENT: usize = usize::MAX;

/// A partition of `0..len` in which a union makes a new [`Version`] and leaves the old ones usable.
///
/// Methods take expected O(log² n), and panic on an element past `len`.
#[doc(alias = "persistent DSU")]
#[derive(Clone, Debug)]
pub struct PersistentUnionFind {
    parents: PersistentArray<usize>,
    seed: u64,
}

impl PersistentUnionFind {
    /// Makes [`Version::FIRST`] hold each of `0..len` in a set of its own, in O(1).
    pub fn new(len: usize) -> Self {
        Self { parents: PersistentArray::new(len, NO_PARENT), seed: fresh_seed() }
    }

    /// Counts the elements, in O(1).
    pub fn len(&self) -> usize {
        self.parents.len()
    }

    /// Returns whether there are no elements, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns a version like `version` in which the sets of `a` and `b` are one.
    #[doc(alias = "unite")]
    #[doc(alias = "merge")]
    pub fn union(&mut self, version: Version, a: usize, b: usize) -> Version {
        let (a, b) = (self.root(version, a), self.root(version, b));
        // A random order of the elements keeps the trees shallow, with no rank to write.
        let priority = |x: usize| scramble(self.seed ^ x as u64);
        let (child, root) = if priority(a) < priority(b) { (a, b) } else { (b, a) };
        if a == b { version } else { self.parents.set(version, child, root) }
    }

    /// Returns whether `a` and `b` are in one set in `version`.
    #[doc(alias = "connected")]
    pub fn same(&self, version: Version, a: usize, b: usize) -> bool {
        self.root(version, a) == self.root(version, b)
    }

    fn root(&self, version: Version, mut x: usize) -> usize {
        loop {
            match *self.parents.get(version, x) {
                NO_PARENT => return x,
                parent => x = parent,
            }
        }
    }
}
