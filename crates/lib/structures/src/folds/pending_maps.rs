//! The maps that wait in a segment tree: the core of the lazy tree and the dual one.

use algo_algebra::{InOrder, Maps, prefetch};
use std::ops::Range;

/// What else a tree keeps in its nodes.
pub(super) trait Folds<A: Maps> {
    /// Applies `map` to `node`, which has `len` values.
    fn map(&mut self, node: usize, map: &A::Map, len: usize);
}

impl<A: Maps> Folds<A> for () {
    fn map(&mut self, _: usize, _: &A::Map, _: usize) {}
}

/// For each node, the map that it has had and its children have not, so theirs are older. Node i has
/// the children 2i and 2i + 1. Nodes past the end keep no map.
///
/// Methods that hand maps down keep `folds` in step, but for those above the leaves that they are
/// given, which the caller makes anew.
#[derive(Clone)]
pub(super) struct PendingMaps<A: Maps> {
    pub maps: Vec<A::Map>,
}

impl<A: Maps> PendingMaps<A> {
    pub fn new(nodes: usize) -> Self {
        Self { maps: vec![A::identity_map(); nodes] }
    }

    /// Returns the maps of `node` and of all above it, oldest first.
    #[inline]
    pub fn upwards(&self, node: usize) -> impl Iterator<Item = &A::Map> {
        (0..usize::BITS - node.leading_zeros()).map(move |height| &self.maps[node >> height])
    }

    /// Hands the maps above `leaf` to all that they wait for but the leaf itself.
    #[inline]
    #[track_caller]
    pub fn clear_above(&mut self, leaf: usize, folds: &mut impl Folds<A>) {
        self.descend(leaf, 0..leaf.ilog2(), A::identity_map(), |owed, _| owed.clone(), folds);
    }

    /// Applies `map` to the leaves from `first` to `last`.
    #[inline]
    #[track_caller]
    pub fn apply(&mut self, [first, last]: [usize; 2], map: A::Map, folds: &mut impl Folds<A>) {
        prefetch_above(&self.maps, [first / 2, last / 2]);
        // Above the fork, the ways down to the two ends are one, and no sibling is in the range.
        let fork = (first ^ last).checked_ilog2();
        let shared = fork.map_or(0, |height| height + 1)..first.ilog2();
        let owed = self.descend(first, shared, A::identity_map(), |owed, _| owed.clone(), folds);
        let Some(height) = fork else {
            return self.give(
                first,
                0,
                &A::compose(InOrder { earlier: &owed, later: &map }),
                folds,
            );
        };
        let owed = self.take(first >> (height + 1), &owed);
        // Below it, the range holds the right siblings of one way, and the left ones of the other.
        // Looking up a sibling's map by its side is quicker than a branch.
        for (leaf, by_side) in
            [(first, [&A::identity_map(), &map]), (last, [&map, &A::identity_map()])]
        {
            let for_sibling = |earlier: &A::Map, sibling: usize| {
                A::compose(InOrder { earlier, later: by_side[sibling % 2] })
            };
            let owed = self.descend(leaf, 0..height, owed.clone(), for_sibling, folds);
            self.give(leaf, 0, &A::compose(InOrder { earlier: &owed, later: &map }), folds);
        }
    }

    /// Steps down towards `leaf` through the nodes of `heights`, taking the maps that wait above
    /// them, and returns what the last is `owed`. Each one's sibling gets `for_sibling(owed, sibling)`.
    #[inline(always)]
    #[track_caller]
    fn descend(
        &mut self,
        leaf: usize,
        heights: Range<u32>,
        mut owed: A::Map,
        for_sibling: impl Fn(&A::Map, usize) -> A::Map,
        folds: &mut impl Folds<A>,
    ) -> A::Map {
        for height in heights.rev() {
            let sibling = (leaf >> height) ^ 1;
            owed = self.take(sibling / 2, &owed);
            self.give(sibling, height, &for_sibling(&owed, sibling), folds);
        }
        owed
    }

    /// Takes the map of `node`, and returns it followed by `later`.
    #[inline(always)]
    fn take(&mut self, node: usize, later: &A::Map) -> A::Map {
        let earlier = &std::mem::replace(&mut self.maps[node], A::identity_map());
        A::compose(InOrder { earlier, later })
    }

    #[inline(always)]
    #[track_caller]
    fn give(&mut self, node: usize, height: u32, map: &A::Map, folds: &mut impl Folds<A>) {
        folds.map(node, map, 1 << height);
        if let Some(pending) = self.maps.get_mut(node) {
            *pending = A::compose(InOrder { earlier: pending, later: map });
        }
    }
}

/// Starts to load two nodes and the lowest above them. They are seldom in the cache, and would be
/// waited for one at a time.
#[inline(always)]
pub(super) fn prefetch_above<T>(nodes: &[T], ends: [usize; 2]) {
    for height in 0..8 {
        for end in ends {
            prefetch(nodes, end >> height);
        }
    }
}
