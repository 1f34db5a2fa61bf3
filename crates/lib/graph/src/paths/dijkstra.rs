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

use crate::{Graph, ShortestPaths, Weight};
use std::{cmp::Ordering, collections::BinaryHeap};

/// Returns the shortest paths from `sources`, in O(n + m log m).
///
/// # Panics
/// If a source is not a vertex, a weight is negative, or a distance overflows.
#[doc(alias = "다익스트라")]
#[doc(alias = "데이크스트라")]
#[doc(alias = "최단 경로")]
#[track_caller]
pub fn dijkstra<W: Weight>(
    graph: &Graph<W>,
    sources: impl IntoIterator<Item = usize>,
) -> ShortestPaths<W> {
    search(graph, sources, None)
}

/// Returns the length and the vertices of a shortest path, if there is a path, in O(n + m log m).
/// It is [`dijkstra`], stopped at `target`.
///
/// # Panics
/// If an end is not a vertex, a weight is negative, or a distance overflows.
#[track_caller]
pub fn shortest_path<W: Weight>(
    graph: &Graph<W>,
    source: usize,
    target: usize,
) -> Option<(W, Vec<usize>)> {
    let paths = search(graph, [source], Some(target));
    paths.distance(target).zip(paths.path_to(target))
}

#[track_caller]
fn search<W: Weight>(
    graph: &Graph<W>,
    sources: impl IntoIterator<Item = usize>,
    target: Option<usize>,
) -> ShortestPaths<W> {
    assert!(graph.edges().all(|edge| edge.weight >= W::zero()), "a weight is negative");
    let (mut paths, sources) = ShortestPaths::start(graph.vertex_count(), sources);
    let mut heap: BinaryHeap<_> = sources.iter().map(|&v| Nearest(W::zero(), v as u32)).collect();
    // An overflow matters only if no shorter path reaches the same vertex.
    let mut too_far = Vec::new();
    while let Some(Nearest(distance, from)) = heap.pop() {
        let from = from as usize;
        if Some(from) == target {
            return paths;
        }
        if distance > paths.distances[from] {
            continue;
        }
        for edge in graph.edges_from(from) {
            let further = W::checked_sum(distance, edge.weight).unwrap_or(W::GREATEST);
            if paths.improve(from, edge.to, further) {
                heap.push(Nearest(further, edge.to as u32));
            } else if further == W::GREATEST && edge.weight != W::GREATEST {
                too_far.push(edge.to);
            }
        }
    }
    let fits = too_far.iter().all(|&vertex| paths.distance(vertex).is_some());
    assert!(fits, "a distance overflows: use a wider type for the weights");
    paths
}

/// A distance and a vertex, of which the nearer is the greater.
struct Nearest<W>(W, u32);

impl<W: PartialOrd> Ord for Nearest<W> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.partial_cmp(&self.0).unwrap_or(Ordering::Equal)
    }
}

impl<W: PartialOrd> PartialOrd for Nearest<W> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }

    // The heap asks only this, and without a branch it sifts faster.
    #[inline]
    fn le(&self, other: &Self) -> bool {
        other.0 <= self.0
    }
}

impl<W: PartialOrd> PartialEq for Nearest<W> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<W: PartialOrd> Eq for Nearest<W> {}
