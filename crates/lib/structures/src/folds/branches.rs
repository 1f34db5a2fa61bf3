//! Lazy segment trees of linked nodes, which trees may share: the core of the persistent lazy
//! tree and the sparse one.
//!
//! A change consumes a tree and returns the new one. Nodes that are frozen are copied rather than
//! changed, so a tree of those stays usable.

use algo_algebra::{Action, InOrder, Monoid};
use std::ops::Range;

/// A tree as its parent holds it. So giving it a map copies no node.
#[derive(Clone, Debug)]
pub(super) struct Branch<V, F> {
    /// The node with its two halves, if it has more than one value.
    node: u32,
    fold: V,
    /// The map that `fold` has had and the halves have not.
    pending: F,
}

pub(super) type Tree<M, A> = Branch<<M as Monoid>::Value, <A as algo_algebra::Maps>::Map>;

#[derive(Clone)]
pub(super) struct Branches<M: Monoid, A: Action<M>> {
    nodes: Vec<[Tree<M, A>; 2]>,
    /// Nodes before this one never change.
    frozen: usize,
}

/// The length of the first half of `len` values, at least two: the greatest power of two below it.
#[inline]
fn first_half(len: usize) -> usize {
    1 << (len - 1).ilog2()
}

/// The length of each half of `len` values, and its part of `range`.
#[inline]
fn split(len: usize, range: &Range<usize>) -> [(usize, Range<usize>); 2] {
    let half = first_half(len);
    let after = range.start.saturating_sub(half)..range.end.saturating_sub(half);
    [(half, range.start..range.end.min(half)), (len - half, after)]
}

impl<M: Monoid, A: Action<M>> Branches<M, A> {
    pub fn new() -> Self {
        Self { nodes: Vec::new(), frozen: 0 }
    }

    /// Keeps every tree that exists now usable for good.
    pub fn freeze(&mut self) {
        self.frozen = self.nodes.len();
    }

    pub fn leaf(value: M::Value) -> Tree<M, A> {
        Branch { node: 0, fold: value, pending: A::identity_map() }
    }

    pub fn build(&mut self, values: &[M::Value]) -> Tree<M, A> {
        if values.len() <= 1 {
            return Self::leaf(M::fold(values));
        }
        let (left, right) = values.split_at(first_half(values.len()));
        let halves = [self.build(left), self.build(right)];
        self.join(None, halves)
    }

    /// Returns a tree of `len` copies of `value`, made of O(log n) shared nodes.
    pub fn fill(&mut self, len: usize, value: M::Value) -> Tree<M, A> {
        // A block of each power of two in `len`, joined from the smallest up.
        let (mut block, mut tree) = (Self::leaf(value), None);
        for bit in 0..usize::BITS - len.leading_zeros() {
            if bit > 0 {
                block = self.join(None, [block.clone(), block]);
            }
            if len >> bit & 1 == 1 {
                tree = Some(match tree {
                    Some(rest) => self.join(None, [block.clone(), rest]),
                    None => block.clone(),
                });
            }
        }
        self.freeze();
        tree.unwrap_or(block)
    }

    /// Returns one half of `tree`, which has `len` values, with the map that it is owed.
    #[inline]
    fn half(&self, tree: &Tree<M, A>, side: usize, len: usize) -> Tree<M, A> {
        Self::mapped(&self.nodes[tree.node as usize][side], &tree.pending, len)
    }

    #[inline]
    pub fn mapped(tree: &Tree<M, A>, map: &A::Map, len: usize) -> Tree<M, A> {
        let pending = A::compose(InOrder { earlier: &tree.pending, later: map });
        Branch { node: tree.node, fold: A::apply(map, &tree.fold, len), pending }
    }

    pub fn fold(&self, tree: &Tree<M, A>, len: usize, range: Range<usize>) -> M::Value {
        if range.is_empty() {
            return M::identity();
        } else if range.len() == len {
            return tree.fold.clone();
        }
        let ([left, right], [first, second]) =
            (&self.nodes[tree.node as usize], split(len, &range));
        let fold = if second.1.is_empty() {
            self.fold(left, first.0, first.1)
        } else if first.1.is_empty() {
            self.fold(right, second.0, second.1)
        } else {
            M::combine(&self.fold(left, first.0, first.1), &self.fold(right, second.0, second.1))
        };
        A::apply(&tree.pending, &fold, range.len())
    }

    /// Goes down several trees in step. Returns the first, with each branch within `range` replaced
    /// by what `replace` makes of the branches in its place and their length.
    #[inline(always)]
    pub fn change<const N: usize>(
        &mut self,
        trees: [Tree<M, A>; N],
        len: usize,
        range: Range<usize>,
        replace: &impl Fn([Tree<M, A>; N], usize) -> Tree<M, A>,
    ) -> Tree<M, A> {
        if range.is_empty() {
            trees[0].clone()
        } else if range.len() == len {
            replace(trees, len)
        } else {
            self.change_halves(trees, len, range, replace)
        }
    }

    fn change_halves<const N: usize>(
        &mut self,
        trees: [Tree<M, A>; N],
        len: usize,
        range: Range<usize>,
        replace: &impl Fn([Tree<M, A>; N], usize) -> Tree<M, A>,
    ) -> Tree<M, A> {
        let [first, second] = split(len, &range);
        let lefts = std::array::from_fn(|i| self.half(&trees[i], 0, first.0));
        let rights = std::array::from_fn(|i| self.half(&trees[i], 1, second.0));
        let left = self.change(lefts, first.0, first.1, replace);
        let right = self.change(rights, second.0, second.1, replace);
        self.join(Some(trees[0].node), [left, right])
    }

    /// Puts two halves in the node `old`, or in a new one if that is frozen.
    #[inline]
    fn join(&mut self, old: Option<u32>, halves: [Tree<M, A>; 2]) -> Tree<M, A> {
        let fold = M::combine(&halves[0].fold, &halves[1].fold);
        let node = if let Some(node) = old.filter(|&node| node as usize >= self.frozen) {
            self.nodes[node as usize] = halves;
            node
        } else {
            self.nodes.push(halves);
            u32::try_from(self.nodes.len() - 1).expect("too many nodes")
        };
        Branch { node, fold, pending: A::identity_map() }
    }
}
