//! Counting spanning trees and Eulerian circuits by determinants.
//!
//! ```
//! use algo_graph::{Graph, count_eulerian_circuits, count_spanning_trees};
//! use algo_number::Fraction;
//!
//! let ring = [(0, 1), (1, 2), (2, 0)];
//! assert_eq!(count_spanning_trees::<Fraction, _>(&Graph::undirected(3, ring), 0), 3.into());
//! assert_eq!(count_eulerian_circuits::<Fraction, _>(&Graph::directed(3, ring)), 1.into());
//! ```

use crate::{Adjacency, Graph};
use algo_algebra::Field;
use algo_matrix::{Entry, Matrix};

/// Counts the spanning trees, by Kirchhoff's theorem, in O(n³ + m). In a directed graph, they are
/// those whose edges lead away from `root`. `T` is a residue of a prime, or a fraction.
///
/// # Panics
/// If `root` is not a vertex.
#[doc(alias = "matrix-tree theorem")]
#[doc(alias = "Kirchhoff")]
#[doc(alias = "키르히호프 정리")]
#[doc(alias = "스패닝 트리의 개수")]
#[track_caller]
pub fn count_spanning_trees<T: Entry + Field + Eq, W: Copy>(
    graph: &(impl Adjacency<W> + ?Sized),
    root: usize,
) -> T {
    let graph = &*graph.to_graph();
    assert!(root < graph.vertex_count(), "there is no vertex {root}");
    laplacian_minor(graph, |vertex| vertex != root)
}

/// Counts the closed walks that use each edge once and start with edge 0, by the BEST theorem, in
/// O(n³ + m). With no edge there is one.
///
/// # Panics
/// If the graph is undirected.
#[doc(alias = "BEST theorem")]
#[doc(alias = "오일러 회로의 개수")]
#[track_caller]
pub fn count_eulerian_circuits<T: Entry + Field + Eq, W: Copy>(
    graph: &(impl Adjacency<W> + ?Sized),
) -> T {
    let graph = &*graph.to_graph();
    assert!(graph.is_directed(), "the graph must be directed");
    let Some(first) = graph.edges().next() else { return T::one() };
    let [mut degrees, mut leaving] = [(); 2].map(|()| vec![0; graph.vertex_count()]);
    for edge in graph.edges() {
        degrees[edge.to] += 1;
        leaving[edge.from] += 1;
    }
    if degrees != leaving {
        return T::zero();
    }
    let trees: T = laplacian_minor(graph, |vertex| vertex != first.from && degrees[vertex] > 0);
    degrees
        .iter()
        .flat_map(|&degree| 1..degree)
        .fold(trees, |ways, factor| ways * T::from_count(factor))
}

fn laplacian_minor<T: Entry + Field + Eq, W: Copy>(
    graph: &Graph<W>,
    keep: impl Fn(usize) -> bool,
) -> T {
    let kept = Vec::from_iter((0..graph.vertex_count()).filter(|&vertex| keep(vertex)));
    let mut places = vec![None; graph.vertex_count()];
    kept.iter().enumerate().for_each(|(place, &vertex)| places[vertex] = Some(place));
    let mut minor = Matrix::<T>::zero(kept.len(), kept.len());
    let mut add = |from: usize, to: usize| {
        let Some(to) = places[to] else { return };
        minor[(to, to)] += T::one();
        if let Some(from) = places[from] {
            minor[(from, to)] -= T::one();
        }
    };
    for edge in graph.edges() {
        add(edge.from, edge.to);
        if !graph.is_directed() {
            add(edge.to, edge.from);
        }
    }
    minor.determinant()
}
