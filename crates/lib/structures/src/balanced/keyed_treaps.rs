//! Treaps that are split by position and merged by key, and that fold only when they are asked to.
//!
//! A tree is the id of its root. Priorities are random, so recursion is O(log n) calls deep.
//! Unlike the weight-balanced trees they need no rotations, and merge runs about a quarter quicker.

use super::core::EMPTY;
use crate::seed::{fresh_seed, scramble};
use algo_algebra::{Monoid, prefetch};

#[derive(Clone)]
struct Node<K, V> {
    key: K,
    priority: u32,
    children: [u32; 2],
    len: u32,
    /// The length of its first child, so that no step reads a child that it does not go to.
    before: u32,
    value: V,
    /// The subtree's folds by ascending and by descending key, and which of them are up to date.
    folds: [V; 2],
    is_folded: [bool; 2],
}

/// A fixed number of nodes, each in one tree. Equal keys are ordered by their nodes' ids.
#[derive(Clone)]
pub(crate) struct KeyedTreaps<K, M: Monoid> {
    nodes: Vec<Node<K, M::Value>>,
}

impl<K: Ord + Copy, M: Monoid> KeyedTreaps<K, M> {
    /// Makes item i the one node of tree i.
    pub fn new(items: Vec<(K, M::Value)>) -> Self {
        assert!(items.len() < EMPTY as usize, "too many values");
        let node = |(seed, (key, value)): (u64, (K, M::Value))| Node {
            key,
            priority: scramble(seed) as u32,
            children: [EMPTY; 2],
            len: 1,
            before: 0,
            value,
            folds: [M::identity(), M::identity()],
            is_folded: [false; 2],
        };
        Self { nodes: (fresh_seed() / 2..).zip(items).map(node).collect() }
    }

    #[inline]
    pub fn len(&self, tree: u32) -> usize {
        self.nodes.get(tree as usize).map_or(0, |node| node.len as usize)
    }

    /// Returns the item of a tree that has only one.
    pub fn item(&self, tree: u32) -> (K, M::Value) {
        let node = &self.nodes[tree as usize];
        (node.key, node.value.clone())
    }

    /// Replaces the item of a tree that has only one.
    pub fn replace(&mut self, tree: u32, key: K, value: M::Value) {
        let node = &mut self.nodes[tree as usize];
        (node.key, node.value, node.is_folded) = (key, value, [false; 2]);
    }

    #[inline(always)]
    pub fn fold(&mut self, tree: u32, descending: bool) -> M::Value {
        match self.nodes.get(tree as usize) {
            None => M::identity(),
            Some(node) if node.is_folded[usize::from(descending)] => {
                node.folds[usize::from(descending)].clone()
            }
            Some(_) => self.fold_anew(tree as usize, descending),
        }
    }

    fn fold_anew(&mut self, id: usize, descending: bool) -> M::Value {
        let (children, way) = (self.nodes[id].children, usize::from(descending));
        prefetch(&self.nodes, children[1 - way] as usize);
        let (first, last) =
            (self.fold(children[way], descending), self.fold(children[1 - way], descending));
        let node = &mut self.nodes[id];
        (node.folds[way], node.is_folded[way]) =
            (M::combine(&M::combine(&first, &node.value), &last), true);
        node.folds[way].clone()
    }

    /// Returns the `count` least items and the rest. A subtree that stays whole keeps its folds.
    pub fn split(&mut self, mut tree: u32, mut count: usize) -> [u32; 2] {
        // Each part grows downwards, at the inner side of its last node.
        let (mut parts, mut lasts) = ([EMPTY; 2], [EMPTY; 2]);
        let mut append = |nodes: &mut [Node<K, M::Value>], part: usize, tree: u32| match nodes
            .get_mut(std::mem::replace(&mut lasts[part], tree) as usize)
        {
            Some(last) => last.children[1 - part] = tree,
            None => parts[part] = tree,
        };
        while 0 < count && count < self.len(tree) {
            let node = &mut self.nodes[tree as usize];
            let is_high = count <= node.before as usize;
            let next = node.children[usize::from(!is_high)];
            if is_high {
                (node.len, node.before) = (node.len - count as u32, node.before - count as u32);
            } else {
                (node.len, count) = (count as u32, count - node.before as usize - 1);
            }
            node.is_folded = [false; 2];
            append(&mut self.nodes, usize::from(is_high), tree);
            tree = next;
        }
        append(&mut self.nodes, usize::from(count == 0), tree);
        append(&mut self.nodes, usize::from(count != 0), EMPTY);
        parts
    }

    #[inline]
    pub fn union(&mut self, a: u32, b: u32) -> u32 {
        if a == EMPTY || b == EMPTY { a.min(b) } else { self.interleave(a, b) }
    }

    fn interleave(&mut self, a: u32, b: u32) -> u32 {
        let priority = |tree: u32| self.nodes[tree as usize].priority;
        let (top, other) = if priority(a) < priority(b) { (b, a) } else { (a, b) };
        let Node { key, children: [left, right], .. } = self.nodes[top as usize];
        [left, right].into_iter().for_each(|child| prefetch(&self.nodes, child as usize));
        let (added, mut less, mut below) = (self.len(other) as u32, 0, other);
        while let Some(node) = self.nodes.get(below as usize) {
            let is_less = (node.key < key) | ((node.key == key) & (below < top));
            less += u32::from(is_less) * (node.before + 1);
            below = node.children[usize::from(is_less)];
        }
        let children = if less == 0 {
            [left, self.union(right, other)]
        } else if less == added {
            [self.union(left, other), right]
        } else {
            let [low, high] = self.split(other, less as usize);
            [self.union(left, low), self.union(right, high)]
        };
        let node = &mut self.nodes[top as usize];
        (node.len, node.before) = (node.len + added, node.before + less);
        (node.children, node.is_folded) = (children, [false; 2]);
        top
    }
}
