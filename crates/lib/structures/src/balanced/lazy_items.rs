//! Folds, updates and reversals of ranges, on the balanced trees.

use super::core::{EMPTY, Forest, Item, Node};
use algo_algebra::{Action, InOrder, Monoid};
use std::ops::Range;

pub(crate) struct Slot<M: Monoid, A: Action<M>> {
    pub value: M::Value,
    fold: M::Value,
    /// The map that this node has had and its children have not.
    pending: A::Map,
    has_pending: bool,
    /// Whether the children are still to be reversed; this node's own are already swapped.
    reversed: bool,
}

impl<M: Monoid, A: Action<M>> Slot<M, A> {
    pub fn new(value: M::Value) -> Self {
        Self {
            fold: value.clone(),
            value,
            pending: A::identity_map(),
            has_pending: false,
            reversed: false,
        }
    }
}

impl<M: Monoid, A: Action<M>> Clone for Slot<M, A> {
    fn clone(&self) -> Self {
        Self {
            value: self.value.clone(),
            fold: self.fold.clone(),
            pending: self.pending.clone(),
            ..*self
        }
    }
}

impl<M: Monoid, A: Action<M>> Item for Slot<M, A> {
    /// A map, and whether to reverse.
    type Debt = (Option<A::Map>, bool);

    #[inline(always)]
    fn take_debt(&mut self) -> Option<Self::Debt> {
        let map = std::mem::take(&mut self.has_pending)
            .then(|| std::mem::replace(&mut self.pending, A::identity_map()));
        (map.is_some() || self.reversed).then(|| (map, std::mem::take(&mut self.reversed)))
    }

    #[inline(always)]
    fn pay(node: &mut Node<Self>, (map, reverse): &Self::Debt) {
        let slot = &mut node.item;
        if let Some(map) = map {
            slot.value = A::apply(map, &slot.value, 1);
            slot.fold = A::apply(map, &slot.fold, node.len as usize);
            (slot.pending, slot.has_pending) =
                (A::compose(InOrder { earlier: &slot.pending, later: map }), true);
        }
        if *reverse {
            node.children.swap(0, 1);
            slot.reversed ^= true;
        }
    }

    #[inline(always)]
    fn summarise(nodes: &mut [Node<Self>], id: u32) {
        let node = &nodes[id as usize];
        let mut fold = node.item.value.clone();
        if let Some(left) = nodes.get(node.children[0] as usize) {
            fold = M::combine(&left.item.fold, &fold);
        }
        if let Some(right) = nodes.get(node.children[1] as usize) {
            fold = M::combine(&fold, &right.item.fold);
        }
        nodes[id as usize].item.fold = fold;
    }
}

/// Returns the parts of `range` before and after `own`, each as its subtree counts.
#[inline(always)]
fn sides(range: &Range<usize>, own: usize) -> [Range<usize>; 2] {
    let after = |index: usize| index.saturating_sub(own + 1);
    [range.start..range.end.min(own), after(range.start)..after(range.end)]
}

impl<M: Monoid, A: Action<M>> Forest<Slot<M, A>> {
    /// Changes nothing: maps that wait are applied to the partial folds instead.
    pub fn fold(&self, tree: u32, range: Range<usize>) -> M::Value {
        let Some(node) = self.root(tree).filter(|_| !range.is_empty()) else {
            return M::identity();
        };
        let slot = &node.item;
        if range.len() == node.len as usize {
            return slot.fold.clone();
        }
        self.look_ahead(node.children);
        let own = self.len(node.children[0]);
        let below = |side: usize| {
            let (child, part) = (node.children[side], sides(&range, own)[side].clone());
            if part.is_empty() {
                return M::identity();
            }
            let len = self.len(child);
            let fold = self.fold(
                child,
                if slot.reversed { len - part.end..len - part.start } else { part.clone() },
            );
            if slot.has_pending { A::apply(&slot.pending, &fold, part.len()) } else { fold }
        };
        if range.contains(&own) {
            M::combine(&M::combine(&below(0), &slot.value), &below(1))
        } else {
            below(usize::from(range.start > own))
        }
    }

    pub fn apply(&mut self, tree: u32, range: Range<usize>, map: &A::Map) -> u32 {
        if range.is_empty() {
            return tree;
        }
        if range.len() == self.len(tree) {
            let (id, node) = self.thaw(tree);
            Slot::pay(node, &(Some(map.clone()), false));
            return id;
        }
        let (id, [left, right]) = self.open(tree);
        let own = self.len(left);
        if range.contains(&own) {
            let slot = &mut self.thaw(id).1.item;
            slot.value = A::apply(map, &slot.value, 1);
        }
        let [before, after] = sides(&range, own);
        let children = [self.apply(left, before, map), self.apply(right, after, map)];
        self.attach(id, children)
    }

    pub fn reverse(&mut self, tree: u32) -> u32 {
        if tree == EMPTY {
            return tree;
        }
        let (id, node) = self.thaw(tree);
        Slot::pay(node, &(None, true));
        id
    }
}
