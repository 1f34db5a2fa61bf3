//! Lazy segment trees of linked nodes, which trees may share: the core of the persistent tree and
//! the sparse one.
//!
//! A change consumes a tree and returns the new one. Nodes that are frozen are copied rather than
//! changed, so a tree of those stays usable.

use algo_algebra::{Action, InOrder, Monoid};
use algo_range::resolve;
use std::ops::{Range, RangeBounds};

/// A tree as its parent holds it. So giving it a map copies no node.
#[derive(Clone, Debug)]
pub(super) struct Branch<V, F> {
    /// The node with its two halves, if it has more than one value.
    node: u32,
    fold: V,
    /// The map that `fold` has had and the halves have not.
    pending: F,
}

/// Two branches, field by field, so that no room is lost to padding.
#[derive(Clone)]
struct Node<V, F> {
    nodes: [u32; 2],
    folds: [V; 2],
    pending: [F; 2],
}

pub(super) type Tree<M, A> = Branch<<M as Monoid>::Value, <A as algo_algebra::Maps>::Map>;

/// Trees of `len` values each, padded with identities to a power of two, their width. Nothing goes
/// into a branch that is all padding, so that is a leaf at any height.
#[derive(Clone)]
pub(super) struct Branches<M: Monoid, A: Action<M>> {
    pub len: usize,
    nodes: Vec<Node<M::Value, A::Map>>,
    /// Nodes before this one never change.
    frozen: usize,
}

impl<M: Monoid, A: Action<M>> Branches<M, A> {
    #[track_caller]
    pub fn new(len: usize) -> Self {
        assert!(len <= usize::MAX / 2 + 1, "a length of {len} is too great");
        Self { len, nodes: Vec::new(), frozen: 0 }
    }

    fn width(&self) -> usize {
        self.len.next_power_of_two()
    }

    /// Keeps every tree that exists now usable for good.
    pub fn freeze(&mut self) {
        self.frozen = self.nodes.len();
    }

    #[track_caller]
    pub fn finite_identity() -> M::Value {
        assert!(
            !A::identity_is_infinite(),
            "new() would fill this tree with infinities, which stay so: use filled(len, 0)"
        );
        M::identity()
    }

    pub fn leaf(value: M::Value) -> Tree<M, A> {
        Branch { node: 0, fold: value, pending: A::identity_map() }
    }

    pub fn build(&mut self, values: &[M::Value]) -> Tree<M, A> {
        self.build_branch(values, self.width())
    }

    fn build_branch(&mut self, values: &[M::Value], width: usize) -> Tree<M, A> {
        if width == 1 || values.is_empty() {
            return Self::leaf(M::fold(values));
        }
        let (left, right) = values.split_at(values.len().min(width / 2));
        let halves = [self.build_branch(left, width / 2), self.build_branch(right, width / 2)];
        self.join(None, halves)
    }

    /// Returns a tree of copies of `value`, made of O(log n) shared nodes.
    pub fn fill(&mut self, value: M::Value) -> Tree<M, A> {
        let padding = || Self::leaf(M::identity());
        let Some(last) = self.len.checked_sub(1) else { return padding() };
        // Climb from the last value. Before the way is a full block, or after it padding.
        let (mut block, mut tree) = (Self::leaf(value.clone()), Self::leaf(value));
        for height in 0..self.width().ilog2() {
            if height > 0 {
                block = self.join(None, [block.clone(), block]);
            }
            let is_right = last >> height & 1 == 1;
            tree =
                self.join(None, if is_right { [block.clone(), tree] } else { [tree, padding()] });
        }
        self.freeze();
        tree
    }

    /// Returns one half of `tree`, without the map that it is owed.
    #[inline]
    fn stale_half(&self, tree: &Tree<M, A>, side: usize) -> Tree<M, A> {
        let Node { nodes, folds, pending } = &self.nodes[tree.node as usize];
        Branch { node: nodes[side], fold: folds[side].clone(), pending: pending[side].clone() }
    }

    /// Returns the half of `tree` on one side, which has `len` values.
    #[inline]
    fn half(&self, tree: &Tree<M, A>, side: usize, len: usize) -> Tree<M, A> {
        Self::mapped(&self.stale_half(tree, side), &tree.pending, len)
    }

    #[inline]
    pub fn mapped(tree: &Tree<M, A>, map: &A::Map, len: usize) -> Tree<M, A> {
        let pending = A::compose(InOrder { earlier: &tree.pending, later: map });
        Branch { node: tree.node, fold: A::apply(map, &tree.fold, len), pending }
    }

    #[track_caller]
    pub fn fold(&self, tree: &Tree<M, A>, range: impl RangeBounds<usize>) -> M::Value {
        let range = resolve(range, self.len);
        if range.is_empty() {
            return M::identity();
        }
        self.fold_between(tree, self.width(), [range.start, range.end - 1])
    }

    /// Folds from the index `first` to `last`, which are both in `tree`.
    fn fold_between(&self, tree: &Tree<M, A>, width: usize, ends: [usize; 2]) -> M::Value {
        if width == 1 {
            return tree.fold.clone();
        }
        let ([first, last], half) = (ends, width / 2);
        let halves = ends.map(|end| self.stale_half(tree, usize::from(end & half != 0)));
        let fold = if first & half == last & half {
            self.fold_between(&halves[0], half, ends)
        } else {
            let [suffix, prefix] = self.fold_edges(halves, half, ends);
            M::combine(&suffix, &prefix)
        };
        A::apply(&tree.pending, &fold, last - first + 1)
    }

    /// Folds one tree from the index `first` on, and another up to `last`. Going down the two in
    /// step, and with no branch, lets their waits for memory overlap.
    fn fold_edges(&self, trees: [Tree<M, A>; 2], width: usize, ends: [usize; 2]) -> [M::Value; 2] {
        if width == 1 {
            return trees.map(|leaf| leaf.fold);
        }
        let sides = ends.map(|end| usize::from(end & (width / 2) != 0));
        let halves = [0, 1].map(|i| self.stale_half(&trees[i], sides[i]));
        let [suffix, prefix] = self.fold_edges(halves, width / 2, ends);
        let [left, right] = [0, 1].map(|i| &self.nodes[trees[i].node as usize].folds);
        let suffix = M::combine(&suffix, [&left[1], &M::identity()][sides[0]]);
        let prefix = M::combine([&M::identity(), &right[0]][sides[1]], &prefix);
        let [first, last] = ends.map(|end| end & (width - 1));
        [
            A::apply(&trees[0].pending, &suffix, width - first),
            A::apply(&trees[1].pending, &prefix, last + 1),
        ]
    }

    /// Returns the greatest `end` for which the folds over `..end` in `trees` `fit`.
    pub fn max_right(
        &self,
        mut trees: [Tree<M, A>; 2],
        mut fit: impl FnMut(&M::Value, &M::Value) -> bool,
    ) -> usize {
        if fit(&trees[0].fold, &trees[1].fold) {
            return self.len;
        }
        let (mut end, mut totals) = (0, [M::identity(), M::identity()]);
        for half in (0..self.width().ilog2()).rev().map(|height| 1 << height) {
            let longer =
                [0, 1].map(|i| M::combine(&totals[i], &self.half(&trees[i], 0, half).fold));
            let fits = fit(&longer[0], &longer[1]);
            trees = trees.map(|tree| self.half(&tree, usize::from(fits), half));
            if fits {
                (end, totals) = (end + half, longer);
            }
        }
        end
    }

    /// Goes down several trees in step. Returns the first, with each branch within `range` replaced
    /// by what `replace` makes of the branches in its place and their length.
    #[track_caller]
    pub fn change<const N: usize>(
        &mut self,
        trees: [Tree<M, A>; N],
        range: impl RangeBounds<usize>,
        replace: &impl Fn([Tree<M, A>; N], usize) -> Tree<M, A>,
    ) -> Tree<M, A> {
        self.change_branch(trees, self.width(), resolve(range, self.len), replace)
    }

    #[inline(always)]
    fn change_branch<const N: usize>(
        &mut self,
        trees: [Tree<M, A>; N],
        width: usize,
        range: Range<usize>,
        replace: &impl Fn([Tree<M, A>; N], usize) -> Tree<M, A>,
    ) -> Tree<M, A> {
        if range.is_empty() {
            trees[0].clone()
        } else if range.len() == width {
            replace(trees, width)
        } else {
            self.change_halves(trees, width / 2, range, replace)
        }
    }

    fn change_halves<const N: usize>(
        &mut self,
        trees: [Tree<M, A>; N],
        half: usize,
        Range { start, end }: Range<usize>,
        replace: &impl Fn([Tree<M, A>; N], usize) -> Tree<M, A>,
    ) -> Tree<M, A> {
        let lefts = std::array::from_fn(|i| self.half(&trees[i], 0, half));
        let rights = std::array::from_fn(|i| self.half(&trees[i], 1, half));
        let after = start.saturating_sub(half)..end.saturating_sub(half);
        let left = self.change_branch(lefts, half, start..end.min(half), replace);
        let right = self.change_branch(rights, half, after, replace);
        self.join(Some(trees[0].node), [left, right])
    }

    /// Puts two halves in the node `old`, or in a new one if that is frozen.
    #[inline]
    fn join(&mut self, old: Option<u32>, [left, right]: [Tree<M, A>; 2]) -> Tree<M, A> {
        let fold = M::combine(&left.fold, &right.fold);
        let halves = Node {
            nodes: [left.node, right.node],
            folds: [left.fold, right.fold],
            pending: [left.pending, right.pending],
        };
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
