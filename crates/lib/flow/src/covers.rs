//! What a maximum bipartite matching gives: vertex covers and path covers.
//!
//! Verified by `boj/1867`.
//!
//! ```
//! use algo_flow::{bipartite_vertex_cover, path_cover};
//!
//! assert_eq!(bipartite_vertex_cover(2, 2, &[(0, 1), (1, 1)]), (vec![], vec![1]));
//! assert_eq!(path_cover(&algo_graph::Graph::directed(3, [(2, 0)])), [vec![1], vec![2, 0]]);
//! ```

use crate::bipartite_matching;
use algo_graph::{Adjacency, Graph, bfs, topological_order};

/// Returns the left and the right vertices of a smallest set that touches every edge, by König's
/// theorem, in the O(nm) of one matching. The other vertices are a largest independent set.
///
/// # Panics
/// If a left end is not below `lefts`, or a right end not below `rights`.
#[doc(alias = "König")]
#[doc(alias = "Konig")]
#[doc(alias = "minimum vertex cover")]
#[doc(alias = "maximum independent set")]
#[doc(alias = "쾨니그 정리")]
#[doc(alias = "최소 버텍스 커버")]
#[track_caller]
pub fn bipartite_vertex_cover(
    lefts: usize,
    rights: usize,
    edges: &[(usize, usize)],
) -> (Vec<usize>, Vec<usize>) {
    let matching = bipartite_matching(lefts, rights, edges);
    let mut is_free = vec![true; lefts];
    matching.iter().for_each(|&(left, _)| is_free[left] = false);
    // Walk from the free left vertices: rightwards by any edge, and back by matched ones.
    let back = matching.iter().map(|&(left, right)| (lefts + right, left));
    let steps = edges.iter().map(|&(left, right)| (left, lefts + right)).chain(back);
    let paths =
        bfs(&Graph::directed(lefts + rights, steps), (0..lefts).filter(|&left| is_free[left]));
    let reached = |vertex: usize| paths.distance(vertex).is_some();
    (
        (0..lefts).filter(|&left| !reached(left)).collect(),
        (0..rights).filter(|&right| reached(lefts + right)).collect(),
    )
}

/// Returns the fewest paths that hold each vertex of an acyclic graph exactly once, in the O(nm) of
/// one matching. If paths may share vertices, pass the transitive closure.
///
/// # Panics
/// If the graph is undirected or has a cycle.
#[doc(alias = "minimum path cover")]
#[doc(alias = "Dilworth")]
#[doc(alias = "chain decomposition")]
#[doc(alias = "최소 경로 커버")]
#[doc(alias = "딜워스 정리")]
#[track_caller]
pub fn path_cover<W: Copy>(graph: &(impl Adjacency<W> + ?Sized)) -> Vec<Vec<usize>> {
    let graph = &*graph.to_graph();
    assert!(topological_order(graph).is_some(), "the graph has a cycle");
    let (n, edges) = (graph.vertex_count(), graph.edges().map(|edge| (edge.from, edge.to)));
    let (mut next, mut is_first) = (vec![None; n], vec![true; n]);
    for (from, to) in bipartite_matching(n, n, &edges.collect::<Vec<_>>()) {
        (next[from], is_first[to]) = (Some(to), false);
    }
    (0..n)
        .filter(|&v| is_first[v])
        .map(|first| std::iter::successors(Some(first), |&v| next[v]).collect())
        .collect()
}
