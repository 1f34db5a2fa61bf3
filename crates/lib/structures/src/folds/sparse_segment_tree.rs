//! A segment tree over a huge array, whose nodes are made when they are first needed.
//!
//! Verified by `library-checker/range_affine_range_sum_large_array`.
//!
//! ```
//! use algo_algebra::{Add, Sum};
//!
//! let mut sums = algo_structures::SparseSegmentTree::<Sum<i64>, Add<i64>>::filled(1 << 40, 1);
//! sums.apply(5..1 << 30, 2);
//! sums.set(6, 0);
//! assert_eq!(sums.fold(4..8), 1 + 3 + 0 + 3);
//! ```

use algo_algebra::{Action, Monoid, NoAction};
use algo_range::resolve;
use std::ops::{Range, RangeBounds};

#[derive(Clone, Debug)]
struct Node<V, F> {
    /// The first of its two children, or 0 if they are not made yet.
    children: u32,
    fold: V,
    /// The map that this node has had and its children have not.
    pending: F,
}

/// A lazy segment tree of up to 2^63 values that takes memory only where it was changed.
///
/// Methods take O(log n) time, changes as much memory, and they panic on an index or range outside
/// the array.
#[doc(alias = "dynamic segment tree")]
#[doc(alias = "implicit segment tree")]
#[doc(alias = "다이나믹 세그먼트 트리")]
#[doc(alias = "동적 세그")]
#[derive(Clone)]
pub struct SparseSegmentTree<M: Monoid, A: Action<M> = NoAction> {
    len: usize,
    /// The fold of 2^k values that were never changed, for each height k up to the root's.
    untouched: Vec<M::Value>,
    nodes: Vec<Node<M::Value, A::Value>>,
}

impl<M: Monoid, A: Action<M>> SparseSegmentTree<M, A> {
    /// Holds `value` `len` times. The fold of twice that many must not overflow.
    pub fn filled(len: usize, value: M::Value) -> Self {
        let mut untouched = vec![value];
        for height in 0..len.next_power_of_two().ilog2() as usize {
            untouched.push(M::combine(&untouched[height], &untouched[height]));
        }
        let root = Node {
            children: 0,
            fold: untouched[untouched.len() - 1].clone(),
            pending: A::identity(),
        };
        Self { len, untouched, nodes: vec![root] }
    }

    /// Counts the values, in O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Returns whether there are no values, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Returns the value at `index`.
    #[track_caller]
    pub fn get(&self, index: usize) -> M::Value {
        self.fold(index..=index)
    }

    /// Replaces the value at `index`.
    #[track_caller]
    pub fn set(&mut self, index: usize, value: M::Value) {
        let range = resolve(index..=index, self.len);
        self.update(0, self.untouched.len() - 1, range, &|leaf, _| leaf.fold = value.clone());
    }

    /// Applies `map` to each value in `range`.
    #[track_caller]
    pub fn apply(&mut self, range: impl RangeBounds<usize>, map: A::Value) {
        let range = resolve(range, self.len);
        if !range.is_empty() {
            self.update(0, self.untouched.len() - 1, range, &|node, len| {
                Self::apply_to(node, &map, len)
            });
        }
    }

    /// Returns the fold over `range`.
    #[doc(alias = "query")]
    #[doc(alias = "prod")]
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> M::Value {
        let range = resolve(range, self.len);
        if range.is_empty() {
            M::identity()
        } else {
            self.fold_below(0, self.untouched.len() - 1, range)
        }
    }

    fn apply_to(node: &mut Node<M::Value, A::Value>, map: &A::Value, len: usize) {
        (node.fold, node.pending) =
            (A::apply(map, &node.fold, len), A::combine(&node.pending, map));
    }

    fn update(
        &mut self,
        id: usize,
        height: usize,
        range: Range<usize>,
        change: &impl Fn(&mut Node<M::Value, A::Value>, usize),
    ) {
        if range.len() == 1 << height {
            return change(&mut self.nodes[id], range.len());
        }
        if self.nodes[id].children == 0 {
            self.nodes[id].children = self.nodes.len().try_into().expect("too many nodes");
            let child = Node {
                children: 0,
                fold: self.untouched[height - 1].clone(),
                pending: A::identity(),
            };
            self.nodes.extend([child.clone(), child]);
        }
        let (left, half) = (self.nodes[id].children as usize, 1 << (height - 1));
        let pending = std::mem::replace(&mut self.nodes[id].pending, A::identity());
        self.nodes[left..left + 2]
            .iter_mut()
            .for_each(|child| Self::apply_to(child, &pending, half));
        if range.start < half {
            self.update(left, height - 1, range.start..range.end.min(half), change);
        }
        if range.end > half {
            self.update(
                left + 1,
                height - 1,
                range.start.saturating_sub(half)..range.end - half,
                change,
            );
        }
        self.nodes[id].fold = M::combine(&self.nodes[left].fold, &self.nodes[left + 1].fold);
    }

    fn fold_below(&self, id: usize, height: usize, range: Range<usize>) -> M::Value {
        let (node, len) = (&self.nodes[id], range.len());
        if len == 1 << height {
            return node.fold.clone();
        }
        let (left, half) = (node.children as usize, 1 << (height - 1));
        let fold = if left == 0 {
            let heights = (0..height).filter(|k| len >> k & 1 == 1);
            heights.fold(M::identity(), |all, k| M::combine(&all, &self.untouched[k]))
        } else if range.end <= half {
            self.fold_below(left, height - 1, range)
        } else if range.start >= half {
            self.fold_below(left + 1, height - 1, range.start - half..range.end - half)
        } else {
            let first = self.fold_below(left, height - 1, range.start..half);
            M::combine(&first, &self.fold_below(left + 1, height - 1, 0..range.end - half))
        };
        A::apply(&node.pending, &fold, len)
    }
}
