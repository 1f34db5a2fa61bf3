//! Shortest paths where no weight is negative.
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
/// If a source is not a vertex, or a weight is negative.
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
/// If an end is not a vertex, or a weight is negative.
pub fn shortest_path<W: Weight>(
    graph: &Graph<W>,
    source: usize,
    target: usize,
) -> Option<(W, Vec<usize>)> {
    let paths = search(graph, [source], Some(target));
    paths.distance(target).zip(paths.path_to(target))
}

fn search<W: Weight>(
    graph: &Graph<W>,
    sources: impl IntoIterator<Item = usize>,
    target: Option<usize>,
) -> ShortestPaths<W> {
    assert!(graph.edges().all(|edge| edge.weight >= W::zero()), "a weight is negative");
    let (mut paths, sources) = ShortestPaths::start(graph.vertex_count(), sources);
    let mut heap: BinaryHeap<_> = sources.iter().map(|&v| Nearest(W::zero(), v as u32)).collect();
    while let Some(Nearest(distance, from)) = heap.pop() {
        let from = from as usize;
        if Some(from) == target {
            break;
        }
        if distance > paths.distances[from] {
            continue;
        }
        for edge in graph.edges_from(from) {
            if paths.improve(from, edge.to, distance + edge.weight) {
                heap.push(Nearest(distance + edge.weight, edge.to as u32));
            }
        }
    }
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
