//! A sequence with range updates and folds that keeps all its versions.
//!
//! ```
//! use algo_algebra::{Add, Sum};
//! use algo_structures::{PersistentSequence, Version};
//!
//! let mut values = PersistentSequence::<Sum<i32>, Add<i32>>::from_vec(vec![1, 2]);
//! let raised = values.apply(Version::FIRST, .., 10);
//! let both = values.concat(raised, Version::FIRST);
//! assert_eq!((values.len(both), values.fold(both, 1..3)), (4, 12 + 1));
//! ```

use super::{core::Forest, lazy_items::Slot};
use crate::Version;
use crate::std_traits::from_values;
use algo_algebra::{Action, Commutative, Monoid, NoAction};
use algo_range::resolve;
use std::ops::RangeBounds;

/// A [`DynamicSequence`](crate::DynamicSequence) in which a change makes a new [`Version`], and
/// whose versions can be cut up and joined.
///
/// Methods take O(log n) time, and those that make a version as much memory. They panic on an index
/// or range outside the version, and on a length of 2^32 or more.
#[doc(alias = "persistent treap")]
#[doc(alias = "rope")]
#[doc(alias = "로프")]
#[derive(Clone)]
pub struct PersistentSequence<M: Monoid, A: Action<M> = NoAction> {
    forest: Forest<Slot<M, A>>,
    roots: Vec<u32>,
}

impl<M: Monoid, A: Action<M>> PersistentSequence<M, A> {
    /// Makes [`Version::FIRST`] hold `values`, in O(n).
    pub fn from_vec(values: Vec<M::Value>) -> Self {
        let (mut forest, root) = Forest::build(values.into_iter().map(Slot::new));
        forest.freeze();
        Self { forest, roots: vec![root] }
    }

    /// Counts the values of `version`, in O(1).
    pub fn len(&self, version: Version) -> usize {
        self.forest.len(self.root(version))
    }

    /// Returns the value at `index`.
    #[track_caller]
    pub fn get(&self, version: Version, index: usize) -> M::Value {
        self.fold(version, index..=index)
    }

    /// Returns the fold over `range`.
    #[doc(alias = "query")]
    #[doc(alias = "prod")]
    #[track_caller]
    pub fn fold(&self, version: Version, range: impl RangeBounds<usize>) -> M::Value {
        self.forest.fold(self.root(version), resolve(range, self.len(version)))
    }

    /// Returns a version with `map` applied to each value in `range`.
    #[track_caller]
    pub fn apply(
        &mut self,
        version: Version,
        range: impl RangeBounds<usize>,
        map: A::Map,
    ) -> Version {
        let root = self.forest.apply(self.root(version), resolve(range, self.len(version)), &map);
        self.publish(root)
    }

    /// Returns a version with `value` inserted at `index`, which may be the length.
    #[track_caller]
    pub fn insert(&mut self, version: Version, index: usize, value: M::Value) -> Version {
        resolve(index..index, self.len(version));
        let root = self.forest.insert(self.root(version), index, Slot::new(value));
        self.publish(root)
    }

    /// Returns a version without the value at `index`.
    #[track_caller]
    pub fn remove(&mut self, version: Version, index: usize) -> Version {
        resolve(index..=index, self.len(version));
        let (root, _) = self.forest.remove(self.root(version), index);
        self.publish(root)
    }

    /// Returns a version with `range` reversed.
    #[track_caller]
    pub fn reverse(&mut self, version: Version, range: impl RangeBounds<usize>) -> Version
    where
        M: Commutative,
    {
        let range = resolve(range, self.len(version));
        let root = self.forest.edit(self.root(version), range, Forest::reverse);
        self.publish(root)
    }

    /// Returns a version that holds just `range`.
    #[track_caller]
    pub fn slice(&mut self, version: Version, range: impl RangeBounds<usize>) -> Version {
        let range = resolve(range, self.len(version));
        let [through, _] = self.forest.split(self.root(version), range.end);
        let [_, part] = self.forest.split(through, range.start);
        self.publish(part)
    }

    /// Returns a version in which all of `part` stands in place of `range`.
    #[track_caller]
    pub fn splice(
        &mut self,
        version: Version,
        range: impl RangeBounds<usize>,
        part: Version,
    ) -> Version {
        let (range, part) = (resolve(range, self.len(version)), self.root(part));
        let root = self.forest.edit(self.root(version), range, |_, _| part);
        self.publish(root)
    }

    /// Returns a version that holds `first` and then `second`.
    pub fn concat(&mut self, first: Version, second: Version) -> Version {
        let root = self.forest.concat(self.root(first), self.root(second));
        self.publish(root)
    }

    fn root(&self, version: Version) -> u32 {
        self.roots[version.0 as usize]
    }

    fn publish(&mut self, root: u32) -> Version {
        self.forest.freeze();
        self.roots.push(root);
        Version(self.roots.len() as u32 - 1)
    }
}

from_values!([M: Monoid, A: Action<M>] PersistentSequence<M, A>, M::Value);
