//! Shortest paths in linear time, where an edge costs one or nothing.
//!
//! ```
//! use algo_graph::{Graph, bfs, zero_one_bfs};
//!
//! let graph = Graph::directed(3, [(0, 1, 0), (1, 2, 0), (0, 2, 1)]);
//! assert_eq!(bfs(&graph, [0]).distance(2), Some(1));
//! assert_eq!(zero_one_bfs(&graph, [0]).distance(2), Some(0));
//! ```

use crate::{Adjacency, FrontierQueue, ShortestPaths};
use algo_algebra::{Bounded, Ring};
use std::collections::VecDeque;

/// Returns the paths from `sources` with the fewest edges, whatever their weights, in O(n + m).
///
/// # Panics
/// If a source is not a vertex.
#[doc(alias = "breadth-first search")]
#[doc(alias = "너비 우선 탐색")]
#[track_caller]
pub fn bfs<W: Copy>(
    graph: &(impl Adjacency<W> + ?Sized),
    sources: impl IntoIterator<Item = usize>,
) -> ShortestPaths<usize> {
    let (mut paths, sources) = ShortestPaths::start(graph.vertex_count(), sources);
    let mut queue = VecDeque::from(sources);
    while let Some(from) = queue.pop_front() {
        let further = paths.distances[from] + 1;
        graph.for_each_from(from, |to, _| {
            if paths.improve(from, to, further) {
                queue.push_back(to);
            }
        });
    }
    paths
}

/// Returns the shortest paths from `sources` where each weight is 0 or 1, in O(n + m).
///
/// # Panics
/// If a source is not a vertex, or an edge within reach has another weight.
#[doc(alias = "0-1 BFS")]
#[doc(alias = "0-1 너비 우선 탐색")]
#[track_caller]
pub fn zero_one_bfs<W: Ring + Bounded>(
    graph: &(impl Adjacency<W> + ?Sized),
    sources: impl IntoIterator<Item = usize>,
) -> ShortestPaths<W> {
    let mut allowed = true;
    let paths =
        ShortestPaths::search::<FrontierQueue<W>>(graph.vertex_count(), sources, |from, search| {
            graph.for_each_from(from, |to, weight| {
                allowed &= weight == W::zero() || weight == W::one();
                search.step(to, weight);
            });
            allowed
        });
    assert!(allowed, "a weight is not 0 or 1");
    paths
}
