//! Centroid decomposition.
//!
//! ```
//! let path = algo_graph::Graph::undirected(7, (1..7).map(|v| (v - 1, v)));
//! assert_eq!(algo_tree::centroid_levels(&path), [2, 1, 2, 0, 2, 1, 2]);
//! ```

use crate::top_down::top_down;
use algo_graph::Adjacency;

/// Returns each vertex's depth in a centroid decomposition, at most log₂ n, in O(n log n).
///
/// A vertex is a centroid of its *piece*: all that it reaches through vertices of higher levels.
/// Each path has one vertex of least level, and lies within that vertex's piece.
///
/// # Panics
/// If `tree` is not an undirected tree.
#[doc(alias = "centroid decomposition")]
#[doc(alias = "센트로이드 분할")]
#[track_caller]
pub fn centroid_levels<W: Copy>(tree: &(impl Adjacency<W> + ?Sized)) -> Vec<usize> {
    let tree = &*tree.to_undirected();
    // The sizes of subtrees within each piece, as it hangs from its start; 0 for a removed vertex.
    let mut sizes = vec![1; tree.vertex_count()];
    for edge in top_down(tree, 0).iter().rev() {
        sizes[edge.from] += sizes[edge.to];
    }
    let mut levels = vec![0; sizes.len()];
    let mut pieces = vec![(0, 0)];
    while let Some((mut root, level)) = pieces.pop() {
        let total: usize = sizes[root];
        while let Some(heavy) = tree.neighbours(root).find(|&v| 2 * sizes[v] > total) {
            (sizes[root], sizes[heavy]) = (total - sizes[heavy], total);
            root = heavy;
        }
        (sizes[root], levels[root]) = (0, level);
        pieces.extend(tree.neighbours(root).filter(|&v| sizes[v] > 0).map(|v| (v, level + 1)));
    }
    levels
}
