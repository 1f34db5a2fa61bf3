//! A queue that keeps all its versions.
//!
//! Verified by `library-checker/persistent_queue`.
//!
//! ```
//! use algo_structures::{PersistentQueue, Version};
//!
//! let mut queue = PersistentQueue::new();
//! let one = queue.push(Version::FIRST, 'a');
//! let two = queue.push(one, 'b');
//! let (rest, &first) = queue.pop(two).unwrap();
//! assert_eq!((first, queue.get(rest, 0), queue.len(two)), ('a', Some(&'b'), 2));
//! ```

use crate::Version;

/// A push, in the tree that all pushes form.
#[derive(Clone, Copy, Debug, Default)]
struct Link {
    parent: u32,
    /// An ancestor; the lengths of such skips are those of a skew-binary number.
    skip: u32,
    depth: u32,
    skip_depth: u32,
    /// So many of its ancestors stand just before it.
    run: u32,
}

/// A first-in, first-out queue in which a change makes a new [`Version`], with O(1) memory. Reading
/// and popping take O(log n), and the other methods O(1).
#[doc(alias = "퍼시스턴트 큐")]
#[derive(Clone, Debug)]
pub struct PersistentQueue<T> {
    /// Link i + 1 pushed value i.
    links: Vec<Link>,
    values: Vec<T>,
    /// Each version's last push and its length.
    versions: Vec<(u32, u32)>,
}

impl<T> PersistentQueue<T> {
    /// Makes [`Version::FIRST`] an empty queue.
    pub fn new() -> Self {
        Self { links: vec![Link::default()], values: Vec::new(), versions: vec![(0, 0)] }
    }

    /// Counts the values of `version`.
    pub fn len(&self, version: Version) -> usize {
        self.versions[version.0 as usize].1 as usize
    }

    /// Returns the value that has `index` older ones, if there are that many.
    pub fn get(&self, version: Version, index: usize) -> Option<&T> {
        let (link, mut at) =
            (|id: u32| self.links[id as usize], self.versions[version.0 as usize].0);
        let depth = link(at).depth - self.len(version).checked_sub(index)?.checked_sub(1)? as u32;
        while link(at).depth - depth > link(at).run {
            at = if link(at).skip_depth >= depth { link(at).skip } else { link(at).parent };
        }
        self.values.get((at - (link(at).depth - depth)) as usize - 1)
    }

    /// Returns a version with `value` as the newest.
    pub fn push(&mut self, version: Version, value: T) -> Version {
        let (parent, len) = self.versions[version.0 as usize];
        let near = self.links[parent as usize];
        let far = self.links[near.skip as usize];
        let equal_skips = near.depth - far.depth == far.depth - far.skip_depth;
        let (skip, skip_depth) =
            if equal_skips { (far.skip, far.skip_depth) } else { (parent, near.depth) };
        let run = if parent as usize == self.values.len() { near.run + 1 } else { 0 };
        self.links.push(Link { parent, skip, depth: near.depth + 1, skip_depth, run });
        self.values.push(value);
        self.versions.push((self.values.len() as u32, len + 1));
        Version(self.versions.len() as u32 - 1)
    }

    /// Returns a version without the oldest value, and that value, unless there is none.
    pub fn pop(&mut self, version: Version) -> Option<(Version, &T)> {
        let (last, len) = self.versions[version.0 as usize];
        self.versions.push((last, len.checked_sub(1)?));
        Some((Version(self.versions.len() as u32 - 1), self.get(version, 0)?))
    }
}

impl<T> Default for PersistentQueue<T> {
    fn default() -> Self {
        Self::new()
    }
}
