//! A sequence with insertion, removal, reversal, range updates and folds.
//!
//! ```
//! use algo_algebra::{Add, Sum};
//!
//! let mut values = algo_structures::DynamicSequence::<Sum<i32>, Add<i32>>::from_vec(vec![1, 2]);
//! values.insert(0, 5);
//! values.reverse(..);
//! values.apply(1.., 10);
//! assert_eq!(values.remove(2), 15);
//! assert_eq!(values.fold(..), 2 + 11);
//! ```

use crate::prefetch::prefetch;
use crate::seed::{fresh_seed, scramble};
use algo_algebra::{Action, Commutative, Monoid};
use algo_range::resolve;
use std::ops::RangeBounds;

/// Node 0 is the empty tree.
const EMPTY: u32 = 0;

#[derive(Clone, Debug)]
struct Node<V, F> {
    children: [u32; 2],
    len: u32,
    /// Whether the children are still to be reversed; this node's own are already swapped.
    reversed: bool,
    value: V,
    fold: V,
    /// The map that this node has had and its children have not.
    pending: F,
    has_pending: bool,
}

/// A randomised binary search tree, keyed by position, over the monoid `M` with the maps of `A`.
///
/// Methods take expected O(log n) unless they say otherwise, and panic on an index or range outside
/// the sequence. Its shape differs from run to run.
#[derive(Clone, Debug)]
pub struct DynamicSequence<M: Monoid, A: Action<M>> {
    nodes: Vec<Node<M::Value, A::Value>>,
    unused: Vec<u32>,
    root: u32,
    counter: u64,
}

impl<M: Monoid, A: Action<M>> DynamicSequence<M, A> {
    /// Takes in `values`, in O(n).
    pub fn from_vec(values: Vec<M::Value>) -> Self {
        let end = u32::try_from(values.len() + 1).expect("too many values");
        let empty = Node { len: 0, ..Self::single(M::identity()) };
        let nodes = [empty].into_iter().chain(values.into_iter().map(Self::single)).collect();
        let mut sequence = Self { nodes, unused: Vec::new(), root: EMPTY, counter: fresh_seed() };
        sequence.root = sequence.balance(1, end);
        sequence
    }

    /// Counts the values, in O(1).
    pub fn len(&self) -> usize {
        self.node(self.root).len as usize
    }

    /// Returns whether there is no value, in O(1).
    pub fn is_empty(&self) -> bool {
        self.root == EMPTY
    }

    /// Returns the value at `index`.
    pub fn get(&mut self, index: usize) -> M::Value {
        self.fold(index..=index)
    }

    /// Inserts `value` so that it stands at `index`, which may be the length.
    pub fn insert(&mut self, index: usize, value: M::Value) {
        self.edit(index..index, |this, _| {
            let Some(id) = this.unused.pop() else {
                this.nodes.push(Self::single(value));
                return u32::try_from(this.nodes.len() - 1).expect("too many values");
            };
            this.nodes[id as usize] = Self::single(value);
            id
        });
    }

    /// Removes the value at `index` and returns it.
    pub fn remove(&mut self, index: usize) -> M::Value {
        let mut removed = EMPTY;
        self.edit(index..=index, |_, part| std::mem::replace(&mut removed, part));
        self.unused.push(removed);
        self.node(removed).value.clone()
    }

    /// Reverses the order of the values in `range`.
    pub fn reverse(&mut self, range: impl RangeBounds<usize>)
    where
        M: Commutative,
    {
        self.edit(range, |this, part| {
            this.flip(part);
            part
        });
    }

    /// Applies `map` to each value in `range`.
    pub fn apply(&mut self, range: impl RangeBounds<usize>, map: A::Value) {
        let range = resolve(range, self.len());
        self.visit(self.root, range.start, range.end, &mut |this, id, whole| {
            if whole {
                this.apply_to(id, &map);
            } else {
                this.nodes[id as usize].value = A::apply(&map, &this.node(id).value, 1);
            }
        });
    }

    /// Returns the fold over `range`.
    pub fn fold(&mut self, range: impl RangeBounds<usize>) -> M::Value {
        let range = resolve(range, self.len());
        let mut total = M::identity();
        self.visit(self.root, range.start, range.end, &mut |this, id, whole| {
            let node = this.node(id);
            total = M::combine(&total, if whole { &node.fold } else { &node.value });
        });
        total
    }

    fn single(value: M::Value) -> Node<M::Value, A::Value> {
        let (fold, pending) = (value.clone(), A::identity());
        Node {
            children: [EMPTY; 2],
            len: 1,
            reversed: false,
            value,
            fold,
            pending,
            has_pending: false,
        }
    }

    fn node(&self, id: u32) -> &Node<M::Value, A::Value> {
        &self.nodes[id as usize]
    }

    /// Makes a balanced tree of the nodes `start..end`.
    fn balance(&mut self, start: u32, end: u32) -> u32 {
        if start == end {
            return EMPTY;
        }
        let middle = start + (end - start) / 2;
        let children = [self.balance(start, middle), self.balance(middle + 1, end)];
        self.attach(middle, children)
    }

    /// Covers `start..end` of a tree, in order, with whole subtrees and with single nodes.
    fn visit(
        &mut self,
        id: u32,
        start: usize,
        end: usize,
        see: &mut impl FnMut(&mut Self, u32, bool),
    ) {
        if start >= end {
            return;
        }
        if end - start == self.node(id).len as usize {
            return see(self, id, true);
        }
        let [left, right] = self.open(id);
        let own = self.node(left).len as usize;
        self.visit(left, start, end.min(own), see);
        if (start..end).contains(&own) {
            see(self, id, false);
        }
        self.visit(right, start.saturating_sub(own + 1), end.saturating_sub(own + 1), see);
        self.attach(id, [left, right]);
    }

    /// Cuts out `range` as a tree, and puts in its place what `change` makes of it.
    fn edit(&mut self, range: impl RangeBounds<usize>, change: impl FnOnce(&mut Self, u32) -> u32) {
        let range = resolve(range, self.len());
        let (before, rest) = self.split(self.root, range.start as u32);
        let (part, after) = self.split(rest, range.len() as u32);
        let part = change(self, part);
        let rest = self.merge(part, after);
        self.root = self.merge(before, rest);
    }

    fn split(&mut self, id: u32, count: u32) -> (u32, u32) {
        if count == 0 {
            return (EMPTY, id);
        }
        let [left, right] = self.open(id);
        let own = self.node(left).len;
        if count <= own {
            let (first, rest) = self.split(left, count);
            (first, self.attach(id, [rest, right]))
        } else {
            let (rest, second) = self.split(right, count - own - 1);
            (self.attach(id, [left, rest]), second)
        }
    }

    fn merge(&mut self, first: u32, second: u32) -> u32 {
        if first == EMPTY || second == EMPTY {
            return first | second;
        }
        // Each node is as likely as any other to become the root.
        self.counter = self.counter.wrapping_add(1);
        let (first_len, second_len) = (self.node(first).len as u64, self.node(second).len as u64);
        if ((scramble(self.counter) >> 32) * (first_len + second_len)) >> 32 < first_len {
            let [left, right] = self.open(first);
            let right = self.merge(right, second);
            self.attach(first, [left, right])
        } else {
            let [left, right] = self.open(second);
            let left = self.merge(first, left);
            self.attach(second, [left, right])
        }
    }

    /// Hands down what a node owes its children, and returns them.
    #[inline(always)]
    fn open(&mut self, id: u32) -> [u32; 2] {
        let node = &mut self.nodes[id as usize];
        let map = std::mem::take(&mut node.has_pending)
            .then(|| std::mem::replace(&mut node.pending, A::identity()));
        let (children, reversed) = (node.children, std::mem::take(&mut node.reversed));
        for child in children.into_iter().filter(|&child| child != EMPTY) {
            self.node(child).children.iter().for_each(|&next| prefetch(&self.nodes, next as usize));
            if let Some(map) = &map {
                self.apply_to(child, map);
            }
            if reversed {
                self.flip(child);
            }
        }
        children
    }

    /// Gives an opened node its children, and returns it.
    #[inline(always)]
    fn attach(&mut self, id: u32, children: [u32; 2]) -> u32 {
        let (left, right) = (self.node(children[0]), self.node(children[1]));
        let fold = M::combine(&M::combine(&left.fold, &self.node(id).value), &right.fold);
        let len = left.len + 1 + right.len;
        let node = &mut self.nodes[id as usize];
        (node.children, node.len, node.fold) = (children, len, fold);
        id
    }

    fn flip(&mut self, id: u32) {
        let node = &mut self.nodes[id as usize];
        node.children.swap(0, 1);
        node.reversed ^= true;
    }

    #[inline(always)]
    fn apply_to(&mut self, id: u32, map: &A::Value) {
        let node = &mut self.nodes[id as usize];
        node.value = A::apply(map, &node.value, 1);
        node.fold = A::apply(map, &node.fold, node.len as usize);
        (node.pending, node.has_pending) = (A::combine(&node.pending, map), true);
    }
}
