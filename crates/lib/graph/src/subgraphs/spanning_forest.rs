//! The lightest edges that keep a graph connected.
//!
//! Verified by `library-checker/minimum_spanning_tree`.
//!
//! ```
//! use algo_graph::{Graph, minimum_spanning_forest};
//!
//! let forest = minimum_spanning_forest(&Graph::undirected(3, [(0, 1, 7), (1, 2, 2), (0, 2, 3)]));
//! assert_eq!(forest.iter().map(|edge| edge.weight).sum::<i32>(), 5);
//! ```

use crate::{Adjacency, Edge};
use algo_structures::UnionFind;

/// Returns the edges of a minimum spanning tree of each component, lightest first and the earlier
/// of two equals first, by Kruskal's algorithm in O(n + m log m). Directions are ignored. The graph
/// is connected if there are n - 1.
///
/// # Panics
/// If it compares a weight that is NaN.
#[doc(alias = "MST")]
#[doc(alias = "Kruskal")]
#[doc(alias = "Prim")]
#[doc(alias = "최소 스패닝 트리")]
#[doc(alias = "크루스칼")]
#[doc(alias = "minimum_spanning_tree")]
#[doc(alias = "kruskal")]
#[track_caller]
pub fn minimum_spanning_forest<W: Copy + PartialOrd>(
    graph: &(impl Adjacency<W> + ?Sized),
) -> Vec<Edge<W>> {
    let graph = &*graph.to_undirected();
    let mut order: Vec<_> = graph.edges().map(|edge| (edge.weight, edge.id as u32)).collect();
    order.sort_by(|a, b| a.0.partial_cmp(&b.0).expect("a weight is NaN"));
    let mut trees = UnionFind::new(graph.vertex_count());
    let mut forest = Vec::with_capacity(order.len().min(graph.vertex_count()));
    // In a loop of their own, the reads from all over the list overlap.
    let mut batch = Vec::new();
    for ids in order.chunks(256) {
        batch.extend(ids.iter().map(|&(_, id)| graph.edge(id as usize)));
        forest.extend(batch.drain(..).filter(|edge| trees.union(edge.from, edge.to)));
    }
    forest
}
