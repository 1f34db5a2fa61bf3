//! An array that keeps all its versions.
//!
//! Verified by `library-checker/persistent_queue`.
//!
//! ```
//! use algo_structures::{PersistentArray, Version};
//!
//! let mut array = PersistentArray::new(100, 'a');
//! let changed = array.set(Version::FIRST, 7, 'b');
//! assert_eq!((array.get(Version::FIRST, 7), array.get(changed, 7)), (&'a', &'b'));
//! ```

/// A state of a persistent structure. It means nothing to any other than the one that returned it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version(pub(crate) u32);

impl Version {
    /// The state in which a structure was made.
    pub const FIRST: Self = Self(0);
}

/// An array in which a change makes a new [`Version`] and leaves the old ones readable.
#[doc(alias = "퍼시스턴트 배열")]
#[derive(Clone, Debug)]
pub struct PersistentArray<T> {
    len: usize,
    levels: u32,
    /// A trie on the octal digits of an index, whose last level points into `values`. Node 0 is
    /// its own child, and so stands for any part that is not changed.
    nodes: Vec<[u32; 8]>,
    values: Vec<T>,
}

impl<T> PersistentArray<T> {
    /// Makes [`Version::FIRST`] hold `value` at each of `len` indices, in O(1).
    pub fn new(len: usize, value: T) -> Self {
        let levels = (len.max(2) - 1).ilog2() / 3 + 1;
        Self { len, levels, nodes: vec![[0; 8]], values: vec![value] }
    }

    /// Counts the values, in O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Returns whether there are no values, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the value at `index` in `version`, in O(log n).
    ///
    /// # Panics
    /// If `index` is out of range.
    #[track_caller]
    pub fn get(&self, version: Version, index: usize) -> &T {
        let step = |node: u32, digit: usize| self.nodes[node as usize][digit];
        &self.values[digits(index, self.len, self.levels).rev().fold(version.0, step) as usize]
    }

    /// Returns a version like `version` but with `value` at `index`, in O(log n) time and memory.
    ///
    /// # Panics
    /// If `index` is out of range.
    #[track_caller]
    pub fn set(&mut self, version: Version, index: usize, value: T) -> Version {
        let root = self.nodes.len();
        let mut old = version.0;
        for (level, digit) in digits(index, self.len, self.levels).enumerate().rev() {
            let mut node = self.nodes[old as usize];
            let child = if level == 0 { self.values.len() } else { self.nodes.len() + 1 };
            old = std::mem::replace(&mut node[digit], child.try_into().expect("too many versions"));
            self.nodes.push(node);
        }
        self.values.push(value);
        Version(root as u32)
    }
}

/// Returns the octal digits of `index`, the lowest first.
#[inline]
#[track_caller]
fn digits(
    index: usize,
    len: usize,
    levels: u32,
) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
    assert!(index < len, "index {index} is not within 0..{len}");
    (0..levels).map(move |level| index >> (3 * level) & 7)
}

impl<T> FromIterator<T> for PersistentArray<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let values: Vec<T> = values.into_iter().collect();
        let len = u32::try_from(values.len()).expect("too many values");
        // Build the trie from its last level up. Its root is node 0, and no part is left unchanged.
        let (mut nodes, mut below, mut levels) = (vec![[0; 8]], 0..len, 1);
        let node_over = |first: u32| std::array::from_fn(|digit| first + digit as u32);
        while below.len() > 8 {
            let start = nodes.len() as u32;
            nodes.extend(below.step_by(8).map(node_over));
            (below, levels) = (start..nodes.len() as u32, levels + 1);
        }
        nodes[0] = node_over(below.start);
        Self { len: values.len(), levels, nodes, values }
    }
}

impl<T> From<Vec<T>> for PersistentArray<T> {
    fn from(values: Vec<T>) -> Self {
        Self::from_iter(values)
    }
}
