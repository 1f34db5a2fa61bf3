//! Weight-balanced search trees, keyed by position: the core of the sequences and persistent sets.
//!
//! A tree is the id of its root. An operation consumes its trees and returns new ones; but nodes
//! that are frozen are copied rather than changed, so a tree of those stays usable. No subtree is
//! more than three times as heavy as its sibling, so recursion is less than 80 calls deep.

use algo_algebra::prefetch;
use std::{cmp::Ordering, ops::Range};

pub(crate) const EMPTY: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(crate) struct Node<I> {
    pub children: [u32; 2],
    pub len: u32,
    pub item: I,
}

/// What a node holds, and how that depends on its children.
pub(crate) trait Item: Clone {
    /// An update that a node has had and its children have not.
    type Debt;

    fn take_debt(&mut self) -> Option<Self::Debt>;

    fn pay(node: &mut Node<Self>, debt: &Self::Debt);

    /// Brings node `id` up to date with its children.
    fn summarise(nodes: &mut [Node<Self>], id: u32);
}

#[derive(Clone, Debug)]
pub(crate) struct Forest<I> {
    nodes: Vec<Node<I>>,
    unused: Vec<u32>,
    /// Nodes before this one never change.
    frozen: u32,
}

impl<I: Item> Forest<I> {
    /// Returns a forest and its one tree.
    pub fn build(items: impl Iterator<Item = I>) -> (Self, u32) {
        let nodes: Vec<_> = items.map(|item| Node { children: [EMPTY; 2], len: 1, item }).collect();
        assert!(nodes.len() < EMPTY as usize, "too many values");
        let mut forest = Self { nodes, unused: Vec::new(), frozen: 0 };
        let root = forest.link_evenly(0, forest.nodes.len() as u32);
        (forest, root)
    }

    fn link_evenly(&mut self, start: u32, end: u32) -> u32 {
        if start == end {
            return EMPTY;
        }
        let middle = start + (end - start) / 2;
        let children = [self.link_evenly(start, middle), self.link_evenly(middle + 1, end)];
        self.attach(middle, children)
    }

    /// Keeps every tree that exists now usable for good.
    pub fn freeze(&mut self) {
        self.frozen = self.nodes.len() as u32;
        self.unused.clear();
    }

    #[inline]
    pub fn root(&self, tree: u32) -> Option<&Node<I>> {
        self.nodes.get(tree as usize)
    }

    #[inline]
    pub fn len(&self, tree: u32) -> usize {
        self.root(tree).map_or(0, |node| node.len as usize)
    }

    /// Starts to load what a step down from `node` will read.
    #[inline(always)]
    pub fn look_ahead(&self, children: [u32; 2]) {
        for child in children.into_iter().filter_map(|child| self.root(child)) {
            child
                .children
                .into_iter()
                .filter(|&next| next != EMPTY)
                .for_each(|next| prefetch(&self.nodes, next as usize));
        }
    }

    fn allocate(&mut self, node: Node<I>) -> u32 {
        let Some(id) = self.unused.pop() else {
            assert!(self.nodes.len() < EMPTY as usize, "too many values");
            self.nodes.push(node);
            return self.nodes.len() as u32 - 1;
        };
        self.nodes[id as usize] = node;
        id
    }

    /// Returns `id`, or a copy if it is frozen, and that node to change.
    #[inline(always)]
    pub fn thaw(&mut self, id: u32) -> (u32, &mut Node<I>) {
        let id = if id < self.frozen { self.allocate(self.nodes[id as usize].clone()) } else { id };
        (id, &mut self.nodes[id as usize])
    }

    /// Takes a tree apart into a root that owes nothing, and its children.
    #[inline(always)]
    pub fn open(&mut self, tree: u32) -> (u32, [u32; 2]) {
        let (id, node) = self.thaw(tree);
        let mut children = node.children;
        let debt = node.item.take_debt();
        self.look_ahead(children);
        if let Some(debt) = debt {
            for child in children.iter_mut().filter(|child| **child != EMPTY) {
                let (thawed, node) = self.thaw(*child);
                I::pay(node, &debt);
                *child = thawed;
            }
        }
        (id, children)
    }

    /// Gives an opened node its children, which must balance, and returns it.
    #[inline(always)]
    pub fn attach(&mut self, id: u32, children: [u32; 2]) -> u32 {
        let len = self.len(children[0]) + 1 + self.len(children[1]);
        let node = &mut self.nodes[id as usize];
        (node.children, node.len) = (children, len as u32);
        I::summarise(&mut self.nodes, id);
        id
    }

    /// Returns the side that is more than three times as heavy as the other.
    #[inline(always)]
    fn heavy_side(lens: [usize; 2]) -> Option<usize> {
        (0..2).find(|&side| lens[side] + 1 > 3 * (lens[1 - side] + 1))
    }

    /// As `attach`, for children of any sizes. It takes time logarithmic in their ratio.
    #[inline(always)]
    pub fn join(&mut self, id: u32, children: [u32; 2]) -> u32 {
        match Self::heavy_side(children.map(|child| self.len(child))) {
            None => self.attach(id, children),
            Some(side) => self.join_into(side, id, children),
        }
    }

    /// Sinks `id` and the light tree into the heavy one on `side`, and rotates on the way back.
    fn join_into(&mut self, side: usize, id: u32, children: [u32; 2]) -> u32 {
        // Pairs are written heavy side first.
        let mirror = |[a, b]: [u32; 2]| if side == 0 { [a, b] } else { [b, a] };
        let (top, below) = self.open(children[side]);
        let [outer, inner] = mirror(below);
        let joined = self.join(id, mirror([inner, children[1 - side]]));
        if Self::heavy_side([self.len(outer), self.len(joined)]).is_none() {
            return self.attach(top, mirror([outer, joined]));
        }
        let (next, below) = self.open(joined);
        let [near, far] = mirror(below);
        let [a, b, c] = [outer, near, far].map(|tree| self.len(tree));
        if Self::heavy_side([a, b]).or(Self::heavy_side([a + 1 + b, c])).is_none() {
            let lowered = self.attach(top, mirror([outer, near]));
            return self.attach(next, mirror([lowered, far]));
        }
        let (middle, below) = self.open(near);
        let [first, second] = mirror(below);
        let halves =
            [self.attach(top, mirror([outer, first])), self.attach(next, mirror([second, far]))];
        self.attach(middle, mirror(halves))
    }

    /// Returns the first `count` items and the rest.
    pub fn split(&mut self, tree: u32, count: usize) -> [u32; 2] {
        if count == 0 || count == self.len(tree) {
            return if count == 0 { [EMPTY, tree] } else { [tree, EMPTY] };
        }
        let (id, [first, rest]) = self.open_at(tree, count);
        [first, self.join(id, [EMPTY, rest])]
    }

    /// Takes a tree apart into the opened node at `index`, and all before and after it.
    pub fn open_at(&mut self, tree: u32, index: usize) -> (u32, [u32; 2]) {
        let (id, [left, right]) = self.open(tree);
        let own = self.len(left);
        match index.cmp(&own) {
            Ordering::Equal => (id, [left, right]),
            Ordering::Less => {
                let (found, [before, after]) = self.open_at(left, index);
                (found, [before, self.join(id, [after, right])])
            }
            Ordering::Greater => {
                let (found, [before, after]) = self.open_at(right, index - own - 1);
                (found, [self.join(id, [left, before]), after])
            }
        }
    }

    /// Cuts out `range` as a tree, and puts in its place what `change` makes of it.
    pub fn edit(
        &mut self,
        tree: u32,
        range: Range<usize>,
        change: impl FnOnce(&mut Self, u32) -> u32,
    ) -> u32 {
        // The nodes just outside the range are set aside, and join the parts again.
        let len = self.len(tree);
        let after = (range.end < len).then(|| self.open_at(tree, range.end));
        let through = after.map_or(tree, |(_, [through, _])| through);
        let before = (range.start > 0).then(|| self.open_at(through, range.start - 1));
        let mut tree = change(self, before.map_or(through, |(_, [_, part])| part));
        assert!(len - range.len() + self.len(tree) < EMPTY as usize, "too many values");
        if let Some((id, [first, _])) = before {
            tree = self.join(id, [first, tree]);
        }
        after.map_or(tree, |(id, [_, last])| self.join(id, [tree, last]))
    }

    pub fn concat(&mut self, first: u32, second: u32) -> u32 {
        if first == EMPTY || second == EMPTY {
            return first.min(second);
        }
        assert!(self.len(first) + self.len(second) < EMPTY as usize, "too many values");
        let (rest, id) = self.detach(second, 0);
        self.join(id, [first, rest])
    }

    pub fn insert(&mut self, tree: u32, index: usize, item: I) -> u32 {
        if tree == EMPTY {
            return self.allocate(Node { children: [EMPTY; 2], len: 1, item });
        }
        let (id, [left, right]) = self.open(tree);
        let children = match index.checked_sub(self.len(left) + 1) {
            None => [self.insert(left, index, item), right],
            Some(index) => [left, self.insert(right, index, item)],
        };
        self.join(id, children)
    }

    /// Returns the tree without the item at `index`, and that item.
    pub fn remove(&mut self, tree: u32, index: usize) -> (u32, &I) {
        let (rest, id) = self.detach(tree, index);
        self.unused.push(id);
        (rest, &self.nodes[id as usize].item)
    }

    /// Returns the tree without the node at `index`, and that node, opened.
    fn detach(&mut self, tree: u32, index: usize) -> (u32, u32) {
        let (id, mut children) = self.open(tree);
        let own = self.len(children[0]);
        if index == own {
            return (self.concat(children[0], children[1]), id);
        }
        let (side, index) = if index < own { (0, index) } else { (1, index - own - 1) };
        let detached;
        (children[side], detached) = self.detach(children[side], index);
        (self.join(id, children), detached)
    }
}
