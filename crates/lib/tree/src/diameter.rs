//! The longest path in a weighted tree.
//!
//! Verified by `library-checker/tree_diameter`.
//!
//! ```
//! let tree = algo_graph::Graph::undirected(4, [(0, 1, 5), (0, 2, 1), (0, 3, 4)]);
//! assert_eq!(algo_tree::diameter(&tree), (9, vec![1, 0, 3]));
//! ```

use crate::top_down::top_down;
use algo_algebra::{Bounded, Weight, Zero};
use algo_graph::Adjacency;

/// Returns the weight and the vertices of a heaviest path, in O(n). Weights may be negative; a
/// single vertex is a path of weight zero. In a tree without weights, each edge counts as 1.
///
/// # Panics
/// If `tree` is not an undirected tree, or a path's weight overflows.
#[doc(alias = "트리의 지름")]
#[track_caller]
pub fn diameter<W: Weight>(tree: &(impl Adjacency<W> + ?Sized)) -> (W::Total, Vec<usize>) {
    let tree = &*tree.to_undirected();
    // For each vertex, the weight of the heaviest way down so far, and its first step.
    let mut down = vec![(W::Total::zero(), None); tree.vertex_count()];
    let (mut best, mut turn, mut branches) = (W::Total::zero(), 0, [None, None]);
    for edge in top_down(tree, 0).into_iter().rev() {
        let (old, step) = down[edge.from];
        let new = Bounded::checked_sum(down[edge.to].0, W::length_of(edge.weight));
        let sums = new.and_then(|new| Some((new, Bounded::checked_sum(new, old)?)));
        let (new, through) = sums.expect("a path's weight overflows: use a wider type");
        if through > best {
            (best, turn, branches) = (through, edge.from, [Some(edge.to), step]);
        }
        if new > old {
            down[edge.from] = (new, Some(edge.to));
        }
    }
    let [left, right] = branches.map(|first| std::iter::successors(first, |&v| down[v].1));
    let mut path: Vec<usize> = [turn].into_iter().chain(left).collect();
    path.reverse();
    path.extend(right);
    (best, path)
}
