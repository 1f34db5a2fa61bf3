//! Searching by value, on balanced trees whose items are sorted.

use super::core::{Forest, Item, Node};
use std::convert::Infallible;
use std::ops::{Bound, Range, RangeBounds};

#[derive(Clone, Debug)]
pub(crate) struct Key<T>(pub T);

impl<T: Clone> Item for Key<T> {
    type Debt = Infallible;

    fn take_debt(&mut self) -> Option<Infallible> {
        None
    }

    fn pay(_: &mut Node<Self>, _: &Infallible) {}

    fn summarise(_: &mut [Node<Self>], _: u32) {}
}

impl<T: Ord + Clone> Forest<Key<T>> {
    pub fn sorted(mut values: Vec<T>) -> (Self, u32) {
        values.sort_unstable();
        Self::build(values.into_iter().map(Key))
    }

    /// Counts the values for which `is_before` holds, which must be the first ones.
    #[inline]
    pub fn count_before(&self, mut tree: u32, is_before: impl Fn(&T) -> bool) -> usize {
        let mut count = 0;
        while let Some(node) = self.root(tree) {
            let before = usize::from(is_before(&node.item.0));
            count += before * (self.len(node.children[0]) + 1);
            tree = node.children[before];
        }
        count
    }

    pub fn ranks_within(&self, tree: u32, values: impl RangeBounds<T>) -> Range<usize> {
        let [start, end] =
            search_bounds(values, [0, self.len(tree)], |bound, or_equal| match or_equal {
                true => self.count_before(tree, |value| value <= bound),
                false => self.count_before(tree, |value| value < bound),
            });
        start..end.max(start)
    }

    pub fn kth(&self, mut tree: u32, mut k: usize) -> Option<&T> {
        loop {
            let node = self.root(tree)?;
            let own = self.len(node.children[0]);
            if k == own {
                return Some(&node.item.0);
            }
            (tree, k) =
                if k < own { (node.children[0], k) } else { (node.children[1], k - own - 1) };
        }
    }

    pub fn insert_value(&mut self, tree: u32, value: T) -> u32 {
        self.insert(tree, self.count_before(tree, |other| *other < value), Key(value))
    }

    /// Returns the tree without one copy of `value`, if it has one.
    pub fn remove_value(&mut self, tree: u32, value: &T) -> Option<u32> {
        let rank = self.count_before(tree, |other| other < value);
        (self.kth(tree, rank)? == value).then(|| self.remove(tree, rank).0)
    }
}

/// Where `values` start and end among sorted values that go from `first` to `last`.
/// `search(bound, or_equal)` finds the end of the values below a bound, or of those up to it.
#[inline]
pub(crate) fn search_bounds<T, Place>(
    values: impl RangeBounds<T>,
    [first, last]: [Place; 2],
    search: impl Fn(&T, bool) -> Place,
) -> [Place; 2] {
    let start = match values.start_bound() {
        Bound::Included(low) => search(low, false),
        Bound::Excluded(low) => search(low, true),
        Bound::Unbounded => first,
    };
    let end = match values.end_bound() {
        Bound::Included(high) => search(high, true),
        Bound::Excluded(high) => search(high, false),
        Bound::Unbounded => last,
    };
    [start, end]
}
