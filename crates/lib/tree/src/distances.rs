//! How many pairs of vertices are each distance apart.
//!
//! Verified by `library-checker/frequency_table_of_tree_distance`.
//!
//! ```
//! let star = algo_graph::Graph::undirected(4, [(0, 1), (0, 2), (0, 3)]);
//! assert_eq!(algo_tree::distance_frequencies(&star), [4, 3, 3, 0]);
//! ```

use crate::{centroid_levels, top_down::top_down};
use algo_convolution::convolution_i64;
use algo_graph::{Adjacency, Graph};

/// Returns, for each d in `0..n`, how many unordered pairs of vertices are d edges apart, in
/// O(n log² n). Each vertex is 0 from itself.
///
/// # Panics
/// If `tree` is not an undirected tree. It may panic past 2^26 vertices.
#[track_caller]
pub fn distance_frequencies<W: Copy>(tree: &(impl Adjacency<W> + ?Sized)) -> Vec<u64> {
    let tree = &*tree.to_undirected();
    let tree = renumbered(tree);
    let levels = centroid_levels(&tree);
    let mut pairs = vec![0; levels.len()];
    pairs[0] = levels.len() as u64;
    let (mut branches, mut stack) = (Vec::new(), Vec::new());
    for (centroid, &level) in levels.iter().enumerate() {
        // Count the vertices at each depth in each branch of the centroid's piece.
        for first in tree.neighbours(centroid).filter(|&v| levels[v] > level) {
            let mut at_depth = vec![0];
            stack.push((centroid, first, 1));
            while let Some((parent, vertex, depth)) = stack.pop() {
                at_depth.resize(at_depth.len().max(depth + 1), 0);
                at_depth[depth] += 1;
                let children =
                    tree.neighbours(vertex).filter(|&v| v != parent && levels[v] > level);
                stack.extend(children.map(|child| (vertex, child, depth + 1)));
            }
            branches.push(at_depth);
        }
        // With the shallow branches first, each product is paid for by the branch that joins.
        branches.sort_unstable_by_key(Vec::len);
        let mut earlier = vec![1];
        for mut branch in branches.drain(..) {
            for (total, count) in pairs.iter_mut().zip(convolution_i64(&earlier, &branch)) {
                *total += count as u64;
            }
            branch.iter_mut().zip(earlier).for_each(|(count, more)| *count += more);
            earlier = branch;
        }
    }
    pairs
}

/// Numbers the vertices from the root down, which brings neighbours close together in memory.
fn renumbered<W: Copy>(tree: &Graph<W>) -> Graph {
    let mut numbers = vec![0; tree.vertex_count()];
    let edges = top_down(tree, 0).into_iter().zip(1..).map(|(edge, number)| {
        numbers[edge.to] = number;
        (numbers[edge.from], number)
    });
    Graph::undirected(tree.vertex_count(), edges)
}
