//! Shortest paths in linear time, where an edge costs one or nothing.
//!
//! ```
//! use algo_graph::{Graph, bfs, zero_one_bfs};
//!
//! let graph = Graph::directed(3, [(0, 1, 0), (1, 2, 0), (0, 2, 1)]);
//! assert_eq!(bfs(&graph, [0]).distance(2), Some(1));
//! assert_eq!(zero_one_bfs(&graph, [0]).distance(2), Some(0));
//! ```

use super::shortest_paths::total;
use crate::{Graph, ShortestPaths, Weight};
use algo_algebra::One;
use std::collections::VecDeque;

/// Returns the paths from `sources` with the fewest edges, whatever their weights, in O(n + m).
///
/// # Panics
/// If a source is not a vertex.
#[doc(alias = "breadth-first search")]
#[doc(alias = "너비 우선 탐색")]
#[track_caller]
pub fn bfs<W: Copy>(
    graph: &Graph<W>,
    sources: impl IntoIterator<Item = usize>,
) -> ShortestPaths<usize> {
    let (mut paths, sources) = ShortestPaths::start(graph.vertex_count(), sources);
    let mut queue = VecDeque::from(sources);
    while let Some(from) = queue.pop_front() {
        let further = paths.distances[from] + 1;
        queue.extend(graph.neighbours(from).filter(|&to| paths.improve(from, to, further)));
    }
    paths
}

/// Returns the shortest paths from `sources` where each weight is 0 or 1, in O(n + m).
///
/// # Panics
/// If a source is not a vertex, or an edge has another weight.
#[doc(alias = "0-1 BFS")]
#[doc(alias = "0-1 너비 우선 탐색")]
#[track_caller]
pub fn zero_one_bfs<W: Weight + One>(
    graph: &Graph<W>,
    sources: impl IntoIterator<Item = usize>,
) -> ShortestPaths<W> {
    let allowed = [W::zero(), W::one()];
    assert!(graph.edges().all(|edge| allowed.contains(&edge.weight)), "a weight is not 0 or 1");
    let (mut paths, sources) = ShortestPaths::<W>::start(graph.vertex_count(), sources);
    let mut queue = VecDeque::from(sources);
    while let Some(from) = queue.pop_front() {
        for edge in graph.edges_from(from) {
            if paths.improve(from, edge.to, total(paths.distances[from], edge.weight)) {
                if edge.weight == W::zero() {
                    queue.push_front(edge.to);
                } else {
                    queue.push_back(edge.to);
                }
            }
        }
    }
    paths
}
