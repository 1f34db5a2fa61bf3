//! A priority queue that takes in another in logarithmic time.
//!
//! ```
//! let mut heap: algo_structures::MergeableHeap<_> = [3, 9].into_iter().collect();
//! heap.append(&mut [5].into_iter().collect());
//! assert_eq!((heap.pop(), heap.peek(), heap.len()), (Some(9), Some(&5), 2));
//! ```

use crate::std_traits::{debug_as_list, from_values, iterable};

/// A binomial tree of rank k has children of ranks `0..k`, and no greater value below its root.
#[derive(Clone)]
struct Binomial<T> {
    value: T,
    children: Vec<Binomial<T>>,
}

/// A binomial heap, which gives its greatest value first, as `BinaryHeap` does. Each method takes
/// O(log n), `append` amortised.
#[doc(alias = "meldable heap")]
#[doc(alias = "leftist heap")]
#[doc(alias = "skew heap")]
#[doc(alias = "pairing heap")]
#[doc(alias = "병합 가능한 힙")]
#[derive(Clone)]
pub struct MergeableHeap<T> {
    /// At most one tree of each rank.
    trees: Vec<Option<Binomial<T>>>,
}

impl<T: Ord> MergeableHeap<T> {
    /// Makes an empty heap.
    pub fn new() -> Self {
        Self { trees: Vec::new() }
    }

    /// Takes in `values`, in O(n).
    pub fn from_vec(values: Vec<T>) -> Self {
        let mut heap = Self::new();
        heap.extend(values);
        heap
    }

    /// Counts the values.
    pub fn len(&self) -> usize {
        self.trees.iter().flatten().map(|tree| 1 << tree.children.len()).sum()
    }

    /// Returns whether there is no value.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the values in no particular order, in O(n).
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        let (mut trees, mut seen) = (Vec::from_iter(self.trees.iter().flatten()), 0);
        while let Some(&tree) = trees.get(seen) {
            trees.extend(&tree.children);
            seen += 1;
        }
        trees.into_iter().map(|tree| &tree.value)
    }

    /// Adds `value`.
    pub fn push(&mut self, value: T) {
        self.add_tree(Binomial { value, children: Vec::new() });
    }

    /// Returns the greatest value.
    pub fn peek(&self) -> Option<&T> {
        self.trees.iter().flatten().map(|tree| &tree.value).max()
    }

    /// Removes the greatest value and returns it.
    pub fn pop(&mut self) -> Option<T> {
        let rank = self.trees.iter().flatten().max_by_key(|tree| &tree.value)?.children.len();
        let Binomial { value, children } = self.trees[rank].take()?;
        children.into_iter().for_each(|tree| self.add_tree(tree));
        Some(value)
    }

    /// Moves all values of `other` into this heap.
    pub fn append(&mut self, other: &mut Self) {
        other.trees.drain(..).flatten().for_each(|tree| self.add_tree(tree));
    }

    /// Links trees of equal rank, as a carry runs through a binary sum.
    fn add_tree(&mut self, mut tree: Binomial<T>) {
        while let Some(mut other) = self.trees.get_mut(tree.children.len()).and_then(Option::take) {
            if other.value > tree.value {
                std::mem::swap(&mut tree, &mut other);
            }
            tree.children.push(other);
        }
        let rank = tree.children.len();
        self.trees.resize_with(self.trees.len().max(rank + 1), || None);
        self.trees[rank] = Some(tree);
    }
}

impl<T: Ord> Default for MergeableHeap<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Ord> Extend<T> for MergeableHeap<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, values: I) {
        values.into_iter().for_each(|value| self.push(value));
    }
}

from_values!([T: Ord] MergeableHeap<T>, T);
iterable!([T: Ord] MergeableHeap<T>, &'a T);
debug_as_list!([T: Ord] MergeableHeap<T>, T);
