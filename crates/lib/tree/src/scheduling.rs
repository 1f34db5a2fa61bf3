//! The cheapest order of jobs in which each comes after its parent.
//!
//! Verified by `library-checker/rooted_tree_topological_order_with_minimum_inversions`.

use crate::Tree;
use algo_structures::UnionFind;
use std::cmp::Ordering;
use std::collections::BinaryHeap;

/// Returns the order of the vertices, each after its parent, with the least sum of weight times
/// starting time, by Horn's method in O(n log n). `jobs` holds each vertex's `(duration, weight)`.
///
/// ```
/// let tree = algo_tree::Tree::from_parents(&[0, 0, 2]);
/// assert_eq!(algo_tree::cheapest_order(&tree, &[(1, 1), (1, 2), (1, 1), (1, 9)]), [0, 2, 3, 1]);
/// ```
///
/// # Panics
/// Unless there is one job for each vertex.
#[doc(alias = "01 on tree")]
#[doc(alias = "exchange argument")]
#[doc(alias = "Smith rule")]
#[doc(alias = "트리 스케줄링")]
#[track_caller]
pub fn cheapest_order(tree: &Tree, jobs: &[(u64, u64)]) -> Vec<usize> {
    assert_eq!(jobs.len(), tree.len(), "each vertex needs one job");
    let n = jobs.len();
    // The most urgent block follows its parent's block at once, so the two become one.
    let single = |(&(duration, weight), v)| Block { duration, weight, first: v, last: v };
    let mut blocks: Vec<_> = jobs.iter().zip(0..).map(single).collect();
    let parents: Vec<_> = (0..n).map(|vertex| tree.parent(vertex).map(|it| it as u32)).collect();
    // Single jobs are sorted once, so only joined blocks pass through the heap.
    let (mut singles, mut heap) = (blocks.clone(), BinaryHeap::new());
    singles.sort_unstable();
    let (mut sets, mut next, root) = (UnionFind::new(n), vec![None; n], tree.vertex_at(0));
    while let Some(block) = if heap.peek() > singles.last() { heap.pop() } else { singles.pop() } {
        let own = sets.find(block.first as usize);
        let Some(parent) = parents[block.first as usize].filter(|_| blocks[own] == block) else {
            continue;
        };
        let above = blocks[sets.find(parent as usize)];
        next[above.last as usize] = Some(block.first);
        sets.union(parent as usize, own);
        let joined = Block {
            duration: above.duration + block.duration,
            weight: above.weight + block.weight,
            first: above.first,
            last: block.last,
        };
        blocks[sets.find(own)] = joined;
        if joined.first as usize != root {
            heap.push(joined);
        }
    }
    std::iter::successors(Some(root), |&vertex| next[vertex].map(|it| it as usize)).collect()
}

/// Jobs that run in a row. The greater has more weight for its duration.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Block {
    duration: u64,
    weight: u64,
    first: u32,
    last: u32,
}

impl Block {
    /// Its urgency, times both durations. What takes no time is most urgent, even with no weight.
    #[inline]
    fn scaled(&self, other: &Self) -> u128 {
        u128::from(if self.duration == 0 { 1 } else { self.weight }) * u128::from(other.duration)
    }
}

impl Ord for Block {
    fn cmp(&self, other: &Self) -> Ordering {
        other.lt(self).cmp(&self.lt(other))
    }
}

impl PartialOrd for Block {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }

    // Sorting and sifting ask only these, and are quicker when they get them without a branch.
    #[inline]
    fn lt(&self, other: &Self) -> bool {
        let (own, others) = (self.scaled(other), other.scaled(self));
        if own == others {
            (self.first, self.last) < (other.first, other.last)
        } else {
            own < others
        }
    }

    #[inline]
    fn le(&self, other: &Self) -> bool {
        !other.lt(self)
    }
}
