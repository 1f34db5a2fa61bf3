//! The order in which the algorithms on a tree visit it.

use algo_graph::{Edge, Graph};

/// Returns the edges, each directed away from `root` and after the edge that leads to it.
///
/// # Panics
/// If `graph` is not an undirected tree that holds `root`.
pub(crate) fn top_down<W: Copy>(graph: &Graph<W>, root: usize) -> Vec<Edge<W>> {
    let n = graph.vertex_count();
    assert!(!graph.is_directed() && graph.edge_count() + 1 == n, "not an undirected tree");
    let mut edges = Vec::with_capacity(n);
    edges.extend(graph.edges_from(root));
    let mut done = 0;
    // A cycle would give edges without end.
    while done < edges.len() && edges.len() < n {
        let Edge { to, id, .. } = edges[done];
        edges.extend(graph.edges_from(to).filter(|edge| edge.id != id));
        done += 1;
    }
    assert!(edges.len() + 1 == n, "not a tree: it is not connected");
    edges
}
