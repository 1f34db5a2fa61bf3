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
    let mut blocks: Vec<_> = (0..n)
        .map(|v| Block { duration: jobs[v].0, weight: jobs[v].1, first: v, last: v })
        .collect();
    let (mut heap, mut sets, mut next) =
        (BinaryHeap::from(blocks.clone()), UnionFind::new(n), vec![None; n]);
    while let Some(block) = heap.pop() {
        let Some(parent) =
            tree.parent(block.first).filter(|_| blocks[sets.find(block.first)] == block)
        else {
            continue;
        };
        let above = blocks[sets.find(parent)];
        next[above.last] = Some(block.first);
        sets.union(parent, block.first);
        let joined = Block {
            duration: above.duration + block.duration,
            weight: above.weight + block.weight,
            first: above.first,
            last: block.last,
        };
        blocks[sets.find(parent)] = joined;
        heap.push(joined);
    }
    std::iter::successors(Some(tree.vertex_at(0)), |&vertex| next[vertex]).collect()
}

/// Jobs that run in a row. The greater has more weight for its duration.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Block {
    duration: u64,
    weight: u64,
    first: usize,
    last: usize,
}

impl Ord for Block {
    fn cmp(&self, other: &Self) -> Ordering {
        // What takes no time is most urgent, even with no weight.
        let scaled = |a: &Self, b: &Self| {
            u128::from(if a.duration == 0 { 1 } else { a.weight }) * u128::from(b.duration)
        };
        (scaled(self, other), self.first, self.last).cmp(&(
            scaled(other, self),
            other.first,
            other.last,
        ))
    }
}

impl PartialOrd for Block {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
