//! What the searches for shortest paths return.
//!
//! ```
//! let paths = algo_graph::bfs(&algo_graph::Graph::directed(4, [(0, 2), (2, 1)]), [0]);
//! assert_eq!((paths.distance(1), paths.distance(3)), (Some(2), None));
//! assert_eq!(paths.path_to(1), Some(vec![0, 2, 1]));
//! ```

use algo_algebra::{Bounded, Zero};
use std::ops::Add;

use crate::{Adjacency, Edge};

/// For each vertex, a shortest path to it from the nearest of some sources.
#[derive(Clone, Debug)]
pub struct ShortestPaths<W> {
    pub(crate) distances: Vec<W>,
    /// The vertex before each on its path, plus one; 0 where a path starts.
    pub(super) previous: Vec<u32>,
    /// No distance up to this one can still fall. It is finite only if a search stopped early.
    pub(super) settled: W,
}

impl<W: Bounded + Zero + Add<Output = W>> ShortestPaths<W> {
    /// Starts with only `sources` reached, and returns them without repeats.
    #[track_caller]
    pub(crate) fn start(n: usize, sources: impl IntoIterator<Item = usize>) -> (Self, Vec<usize>) {
        let mut distances = vec![W::GREATEST; n];
        let mut distinct = Vec::new();
        for source in sources {
            assert!(source < n, "vertex {source} is not within 0..{n}");
            if std::mem::replace(&mut distances[source], W::zero()) == W::GREATEST {
                distinct.push(source);
            }
        }
        (Self { distances, previous: vec![0; n], settled: W::GREATEST }, distinct)
    }

    /// Takes the path that reaches `to` from `from`, if its `distance` is the least so far.
    #[inline]
    pub(crate) fn improve(&mut self, from: usize, to: usize, distance: W) -> bool {
        let shorter = distance < self.distances[to];
        if shorter {
            (self.distances[to], self.previous[to]) = (distance, from as u32 + 1);
        }
        shorter
    }

    /// Returns the distance to `vertex`, or `None` if it cannot be reached, in O(1).
    ///
    /// # Panics
    /// If there is no such vertex.
    #[inline]
    #[track_caller]
    pub fn distance(&self, vertex: usize) -> Option<W> {
        Some(self.distances[vertex])
            .filter(|&distance| distance != W::GREATEST && distance <= self.settled)
    }

    /// Returns the [`distance`](Self::distance) to each vertex, in O(n).
    pub fn distances(&self) -> Vec<Option<W>> {
        (0..self.distances.len()).map(|vertex| self.distance(vertex)).collect()
    }

    #[inline]
    pub(super) fn make_room_for(&mut self, vertex: usize) {
        if vertex >= self.distances.len() {
            self.distances.resize(vertex + 1, W::GREATEST);
            self.previous.resize(vertex + 1, 0);
        }
    }

    /// Returns the last edge of the path to each vertex, if it has one, in O(n + m). `graph` must be
    /// the one that was searched by its weights.
    pub fn last_edges(&self, graph: &(impl Adjacency<W> + ?Sized)) -> Vec<Option<Edge<W>>> {
        let graph = &*graph.to_graph();
        let mut last = vec![None; self.distances.len()];
        for edge in (0..last.len()).flat_map(|vertex| graph.edges_from(vertex)) {
            let fits = W::checked_sum(self.distances[edge.from], edge.weight)
                == Some(self.distances[edge.to]);
            if fits && self.previous[edge.to] as usize == edge.from + 1 {
                last[edge.to] = Some(edge);
            }
        }
        last
    }

    /// Returns the vertices of a shortest path from a source to `vertex`, none twice, in time
    /// linear in their number.
    ///
    /// # Panics
    /// If there is no such vertex.
    #[track_caller]
    pub fn path_to(&self, vertex: usize) -> Option<Vec<usize>> {
        self.distance(vertex)?;
        let before = |&v: &usize| (self.previous[v] as usize).checked_sub(1);
        let mut path: Vec<usize> = std::iter::successors(Some(vertex), before).collect();
        path.reverse();
        Some(path)
    }
}

/// Adds two lengths, and panics rather than wrap.
#[inline]
#[track_caller]
pub(crate) fn total<W: Bounded + Zero + Add<Output = W>>(a: W, b: W) -> W {
    let sum = W::checked_sum(a, b).filter(|&sum| sum != W::GREATEST || b == W::GREATEST);
    sum.expect("a distance overflows: use a wider type for the weights")
}

/// Gives the distance to a vertex that is reached, and panics on any other.
impl<W: Bounded + Zero + Add<Output = W>> std::ops::Index<usize> for ShortestPaths<W> {
    type Output = W;

    #[track_caller]
    fn index(&self, vertex: usize) -> &W {
        assert!(self.distance(vertex).is_some(), "vertex {vertex} is not reached: ask `distance`");
        &self.distances[vertex]
    }
}
