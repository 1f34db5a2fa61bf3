//! The order in which the algorithms on a tree visit it.

use algo_algebra::large_vec;
use algo_graph::{Edge, Graph};

/// Returns the edges, each directed away from `root` and after the edge that leads to it.
///
/// # Panics
/// If `graph` is not an undirected tree that holds `root`.
#[track_caller]
pub(crate) fn top_down<W: Copy>(graph: &Graph<W>, root: usize) -> Vec<Edge<W>> {
    let n = graph.vertex_count();
    assert!(!graph.is_directed() && graph.edge_count() + 1 == n, "not an undirected tree");
    let mut seen = vec![false; n];
    let mut is_new = |vertex: usize| !std::mem::replace(&mut seen[vertex], true);
    is_new(root);
    let (mut edges, mut from) = (large_vec::<Edge<W>>(n), root);
    for done in 0..n - 1 {
        if let Some([sooner, .., soon]) = edges.get(done + 8..done + 16) {
            graph.prefetch_rows(soon.to, Some(sooner.to));
        }
        edges.extend(graph.edges_from(from).filter(|edge| is_new(edge.to)));
        from = edges.get(done).expect("not a tree: it is not connected").to;
    }
    edges
}
