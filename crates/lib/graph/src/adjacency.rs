//! The forms in which an algorithm takes a graph.
//!
//! ```
//! use algo_graph::{bridges, dijkstra};
//!
//! let weighted = vec![vec![(1, 5)], vec![(2, 1)], vec![]];
//! assert_eq!(dijkstra(&weighted, [0]).distance(2), Some(6));
//! let both_ways = vec![vec![1], vec![0, 2], vec![1]];
//! assert_eq!(bridges(&both_ways).len(), 2);
//! ```

use crate::Graph;
use std::borrow::Cow;

/// A [`Graph`], or lists of neighbours: `Vec<Vec<usize>>` or `Vec<Vec<(usize, W)>>`.
///
/// Lists are a directed graph. An algorithm that is only for undirected graphs takes them with each
/// edge at both ends, or at just one. Most algorithms first copy them, in O(n + m log m).
#[doc(alias = "adjacency list")]
pub trait Adjacency<W: Copy> {
    /// Counts the vertices.
    fn vertex_count(&self) -> usize;

    /// Calls `visit(to, weight)` for each edge that leaves `from`.
    fn for_each_from(&self, from: usize, visit: impl FnMut(usize, W));

    /// Returns a `Graph` as it is, and lists as a directed one.
    fn to_graph(&self) -> Cow<'_, Graph<W>>;

    /// Returns a `Graph` as it is, and lists as an undirected one.
    fn to_undirected(&self) -> Cow<'_, Graph<W>>;
}

fn listed_edges<W: Copy>(lists: &(impl Adjacency<W> + ?Sized)) -> Vec<(usize, usize, W)> {
    let mut edges = Vec::new();
    for from in 0..lists.vertex_count() {
        lists.for_each_from(from, |to, weight| edges.push((from, to, weight)));
    }
    edges
}

/// Returns each edge once, whether it is listed at both ends or at just one.
fn undirected_edges<W: Copy>(lists: &(impl Adjacency<W> + ?Sized)) -> Vec<(usize, usize, W)> {
    let mut edges = listed_edges(lists);
    let sorted_ends = |rising: bool| {
        let chosen = edges.iter().filter(|&&(u, v, _)| u != v && (u < v) == rising);
        let mut ends = Vec::from_iter(chosen.map(|&(u, v, _)| (u.min(v), u.max(v))));
        ends.sort_unstable();
        ends
    };
    if sorted_ends(true) == sorted_ends(false) {
        // Each edge is there twice, and so may a loop be.
        let mut loops = vec![0; lists.vertex_count()];
        edges.retain(|&(u, v, _)| {
            loops[u] += u32::from(u == v);
            u < v || (u == v && loops[u] % 2 == 1)
        });
    }
    edges
}

impl<W: Copy> Adjacency<W> for Graph<W> {
    fn vertex_count(&self) -> usize {
        Graph::vertex_count(self)
    }

    #[inline]
    fn for_each_from(&self, from: usize, mut visit: impl FnMut(usize, W)) {
        self.edges_from(from).for_each(|edge| visit(edge.to, edge.weight));
    }

    fn to_graph(&self) -> Cow<'_, Self> {
        Cow::Borrowed(self)
    }

    fn to_undirected(&self) -> Cow<'_, Self> {
        Cow::Borrowed(self)
    }
}

/// An entry in a list of neighbours: `to` or `(to, weight)`.
pub trait Neighbour<W>: Copy {
    /// Returns the vertex and the weight, in O(1).
    fn with_weight(self) -> (usize, W);
}

impl Neighbour<()> for usize {
    fn with_weight(self) -> (usize, ()) {
        (self, ())
    }
}

impl<W: Copy> Neighbour<W> for (usize, W) {
    fn with_weight(self) -> (usize, W) {
        self
    }
}

macro_rules! lists {
    ($Lists:ty $(, $LEN:ident)?) => {
        impl<W: Copy, N: Neighbour<W> $(, const $LEN: usize)?> Adjacency<W> for $Lists {
            fn vertex_count(&self) -> usize {
                self.len()
            }

            #[inline]
            fn for_each_from(&self, from: usize, mut visit: impl FnMut(usize, W)) {
                for (to, weight) in self[from].iter().map(|entry| entry.with_weight()) {
                    assert!(to < self.len(), "vertex {to} is not within 0..{}", self.len());
                    visit(to, weight);
                }
            }

            fn to_graph(&self) -> Cow<'_, Graph<W>> {
                Cow::Owned(Graph::directed(self.len(), listed_edges(self)))
            }

            fn to_undirected(&self) -> Cow<'_, Graph<W>> {
                Cow::Owned(Graph::undirected(self.len(), undirected_edges(self)))
            }
        }
    };
}
lists!(Vec<Vec<N>>);
lists!([Vec<N>]);
lists!([Vec<N>; LEN], LEN);

impl<W: Copy, G: Adjacency<W> + ?Sized> Adjacency<W> for &G {
    fn vertex_count(&self) -> usize {
        G::vertex_count(self)
    }

    #[inline]
    fn for_each_from(&self, from: usize, visit: impl FnMut(usize, W)) {
        G::for_each_from(self, from, visit);
    }

    fn to_graph(&self) -> Cow<'_, Graph<W>> {
        G::to_graph(self)
    }

    fn to_undirected(&self) -> Cow<'_, Graph<W>> {
        G::to_undirected(self)
    }
}
