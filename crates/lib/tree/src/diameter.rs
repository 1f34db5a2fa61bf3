//! The longest path in a weighted tree.
//!
//! ```
//! let tree = algo_graph::Graph::undirected(4, [(0, 1, 5), (0, 2, 1), (0, 3, 4)]);
//! assert_eq!(algo_tree::diameter(&tree), (9, vec![1, 0, 3]));
//! ```

use crate::top_down::top_down;
use algo_graph::{Graph, Weight};

/// Returns the weight and the vertices of a heaviest path, in O(n). Weights may be negative; a
/// single vertex is a path of weight zero.
///
/// # Panics
/// If `tree` is not an undirected tree.
pub fn diameter<W: Weight>(tree: &Graph<W>) -> (W, Vec<usize>) {
    // For each vertex, the weight of the heaviest way down so far, and its first step.
    let mut down = vec![(W::zero(), None); tree.vertex_count()];
    let (mut best, mut turn, mut branches) = (W::zero(), 0, [None, None]);
    for edge in top_down(tree, 0).into_iter().rev() {
        let (new, (old, step)) = (down[edge.to].0 + edge.weight, down[edge.from]);
        if new + old > best {
            (best, turn, branches) = (new + old, edge.from, [Some(edge.to), step]);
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
