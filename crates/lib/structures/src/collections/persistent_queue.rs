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
use algo_algebra::push_to_large;

/// A version: the last `len` pushes on a path, in the tree that all pushes form.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
struct Node {
    len: u32,
    /// The newest value's index, plus one.
    end: u32,
    /// So many of the values before it on the path also stand just before it.
    run: u32,
    depth: u32,
    parent: u32,
    /// An ancestor; the lengths of such skips are those of a skew-binary number.
    skip: u32,
    skip_depth: u32,
}

/// A first-in, first-out queue in which a change makes a new [`Version`], with O(1) memory. Reading
/// and popping take O(log n), and the other methods O(1).
#[doc(alias = "퍼시스턴트 큐")]
#[derive(Clone, Debug)]
pub struct PersistentQueue<T> {
    nodes: Vec<Node>,
    values: Vec<T>,
}

impl<T> PersistentQueue<T> {
    /// Makes [`Version::FIRST`] an empty queue.
    pub fn new() -> Self {
        Self { nodes: vec![Node::default()], values: Vec::new() }
    }

    /// Returns the version that the `n`-th push or pop made, or [`Version::FIRST`] for 0.
    ///
    /// # Panics
    /// If there have been fewer.
    #[track_caller]
    pub fn version(&self, n: usize) -> Version {
        assert!(n < self.nodes.len(), "there is no version {n}");
        Version(n as u32)
    }

    /// Counts the values of `version`.
    pub fn len(&self, version: Version) -> usize {
        self.nodes[version.0 as usize].len as usize
    }

    /// Returns the value that has `index` older ones, if there are that many.
    pub fn get(&self, version: Version, index: usize) -> Option<&T> {
        let mut node = &self.nodes[version.0 as usize];
        let depth = node.depth - self.len(version).checked_sub(index)?.checked_sub(1)? as u32;
        while node.depth - depth > node.run {
            let next = if node.skip_depth >= depth { node.skip } else { node.parent };
            node = &self.nodes[next as usize];
        }
        self.values.get((node.end - (node.depth - depth)) as usize - 1)
    }

    /// Returns a version with `value` as the newest.
    pub fn push(&mut self, version: Version, value: T) -> Version {
        let (parent, near) = (version.0, self.nodes[version.0 as usize]);
        let far = self.nodes[near.skip as usize];
        let equal_skips = near.depth - far.depth == far.depth - far.skip_depth;
        let (skip, skip_depth) =
            if equal_skips { (far.skip, far.skip_depth) } else { (parent, near.depth) };
        let run = if near.end as usize == self.values.len() { near.run + 1 } else { 0 };
        push_to_large(&mut self.values, value);
        let (len, end, depth) = (near.len + 1, self.values.len() as u32, near.depth + 1);
        self.add(Node { len, end, run, depth, parent, skip, skip_depth })
    }

    /// Returns a version without the oldest value, and that value, unless there is none.
    pub fn pop(&mut self, version: Version) -> Option<(Version, &T)> {
        let node = self.nodes[version.0 as usize];
        Some((self.add(Node { len: node.len.checked_sub(1)?, ..node }), self.get(version, 0)?))
    }

    fn add(&mut self, node: Node) -> Version {
        push_to_large(&mut self.nodes, node);
        Version(self.nodes.len() as u32 - 1)
    }
}

impl<T> Default for PersistentQueue<T> {
    fn default() -> Self {
        Self::new()
    }
}
