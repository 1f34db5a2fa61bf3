//! The edges and vertices whose loss disconnects a graph.
//!
//! Verified by `boj/11266`.
//!
//! ```
//! let lollipop = algo_graph::Graph::undirected(4, [(0, 1), (1, 2), (2, 0), (2, 3)]);
//! assert_eq!(algo_graph::cut_vertices(&lollipop), [2]);
//! assert_eq!(algo_graph::bridges(&lollipop), [lollipop.edge(3)]);
//! ```

use crate::{Adjacency, Edge, biconnected_components, two_edge_connected_components};

/// Returns the edges whose removal adds a component, by ascending id, in O(n + m).
///
/// # Panics
/// If the graph is directed.
#[doc(alias = "cut edges")]
#[doc(alias = "단절선")]
#[track_caller]
pub fn bridges<W: Copy>(graph: &(impl Adjacency<W> + ?Sized)) -> Vec<Edge<W>> {
    let graph = &*graph.to_undirected();
    let labels = two_edge_connected_components(graph).labels();
    graph.edges().filter(|edge| labels[edge.from] != labels[edge.to]).collect()
}

/// Returns the vertices whose removal adds a component, ascending, in O(n + m).
///
/// # Panics
/// If the graph is directed.
#[doc(alias = "articulation points")]
#[doc(alias = "단절점")]
#[track_caller]
pub fn cut_vertices<W: Copy>(graph: &(impl Adjacency<W> + ?Sized)) -> Vec<usize> {
    let graph = &*graph.to_undirected();
    let mut blocks = vec![0u32; graph.vertex_count()];
    biconnected_components(graph).iter().flatten().for_each(|&vertex| blocks[vertex] += 1);
    (0..blocks.len()).filter(|&vertex| blocks[vertex] > 1).collect()
}
