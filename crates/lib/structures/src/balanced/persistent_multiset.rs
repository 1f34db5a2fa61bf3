//! A sorted multiset that keeps all its versions.
//!
//! ```
//! use algo_structures::{PersistentMultiset, Version};
//!
//! let mut scores = PersistentMultiset::from_vec(vec![30, 10]);
//! let more = scores.insert(Version::FIRST, 20);
//! assert_eq!((scores.kth(Version::FIRST, 1), scores.kth(more, 1)), (Some(&30), Some(&20)));
//! ```

use super::{core::Forest, keys::Key};
use crate::Version;
use crate::std_traits::from_values;
use std::ops::RangeBounds;

/// An [`OrderedMultiset`](crate::OrderedMultiset) in which a change makes a new [`Version`].
/// Methods take O(log n) time, and those that make a version as much memory.
#[doc(alias = "persistent set")]
#[doc(alias = "퍼시스턴트 셋")]
#[derive(Clone, Debug)]
pub struct PersistentMultiset<T> {
    forest: Forest<Key<T>>,
    roots: Vec<u32>,
}

impl<T: Ord + Clone> PersistentMultiset<T> {
    /// Makes [`Version::FIRST`] hold `values`, in O(n log n).
    pub fn from_vec(values: Vec<T>) -> Self {
        let (forest, root) = Forest::sorted(values);
        Self { forest, roots: vec![root] }
    }

    /// Counts the values of `version` with their repeats, in O(1).
    pub fn len(&self, version: Version) -> usize {
        self.forest.len(self.roots[version.0 as usize])
    }

    /// Returns a version with one more copy of `value`.
    pub fn insert(&mut self, version: Version, value: T) -> Version {
        self.forest.freeze();
        self.roots.push(self.forest.insert_value(self.roots[version.0 as usize], value));
        Version(self.roots.len() as u32 - 1)
    }

    /// Returns a version with one copy of `value` less, if there is one.
    pub fn remove(&mut self, version: Version, value: &T) -> Option<Version> {
        self.forest.freeze();
        self.roots.push(self.forest.remove_value(self.roots[version.0 as usize], value)?);
        Some(Version(self.roots.len() as u32 - 1))
    }

    /// Returns the value that has `k` before it, if there are that many.
    pub fn kth(&self, version: Version, k: usize) -> Option<&T> {
        self.forest.kth(self.roots[version.0 as usize], k)
    }

    /// Counts the values within `values`.
    pub fn count_within(&self, version: Version, values: impl RangeBounds<T>) -> usize {
        self.forest.ranks_within(self.roots[version.0 as usize], values).len()
    }
}

from_values!([T: Ord + Clone] PersistentMultiset<T>, T);
