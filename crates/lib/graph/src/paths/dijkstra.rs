//! Shortest paths where no weight is negative.
//!
//! Verified by `library-checker/shortest_path`.
//!
//! ```
//! use algo_graph::{Graph, shortest_path};
//!
//! let graph = Graph::directed(3, [(0, 1, 0.5), (1, 2, 0.25), (0, 2, 1.0)]);
//! assert_eq!(shortest_path(&graph, 0, 2), Some((0.75, vec![0, 1, 2])));
//! ```

use crate::{Adjacency, FrontierHeap, ShortestPaths};
use algo_algebra::{Weight, Zero};

/// Returns the shortest paths from `sources`, in O(n + m log m).
///
/// # Panics
/// If a source is not a vertex, a weight within reach is negative, or a distance overflows.
#[doc(alias = "다익스트라")]
#[doc(alias = "데이크스트라")]
#[doc(alias = "최단 경로")]
#[track_caller]
pub fn dijkstra<W: Weight>(
    graph: &(impl Adjacency<W> + ?Sized),
    sources: impl IntoIterator<Item = usize>,
) -> ShortestPaths<W::Total> {
    search(graph, sources, None)
}

/// Returns the length and the vertices of a shortest path, if there is a path, in O(n + m log m).
/// It is [`dijkstra`], stopped at `target`.
///
/// # Panics
/// If an end is not a vertex, a weight is negative, or a distance overflows.
#[track_caller]
pub fn shortest_path<W: Weight>(
    graph: &(impl Adjacency<W> + ?Sized),
    source: usize,
    target: usize,
) -> Option<(W::Total, Vec<usize>)> {
    // Past the target, a negative edge could yet lead back to it.
    let mut negative = false;
    for from in 0..graph.vertex_count() {
        graph.for_each_from(from, |_, weight| negative |= W::length_of(weight) < Zero::zero());
    }
    assert!(!negative, "a weight is negative");
    let paths = search(graph, [source], Some(target));
    paths.distance(target).zip(paths.path_to(target))
}

#[track_caller]
fn search<W: Weight>(
    graph: &(impl Adjacency<W> + ?Sized),
    sources: impl IntoIterator<Item = usize>,
    target: Option<usize>,
) -> ShortestPaths<W::Total> {
    ShortestPaths::search::<FrontierHeap<_>>(graph.vertex_count(), sources, |from, search| {
        let goes_on = Some(from) != target;
        if goes_on {
            graph.for_each_from(from, |to, weight| search.step(to, W::length_of(weight)));
        }
        goes_on
    })
}
