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
    let mut degrees = vec![0; graph.vertex_count()];
    graph.edges().for_each(|edge| degrees[edge.to] += 1);
    if (0..degrees.len()).any(|vertex| degrees[vertex] != graph.neighbours(vertex).len()) {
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
    let n = graph.vertex_count();
    let mut laplacian = Matrix::<T>::zero(n, n);
    for edge in (0..n).flat_map(|vertex| graph.edges_from(vertex)) {
        laplacian[(edge.to, edge.to)] += T::one();
        laplacian[(edge.from, edge.to)] -= T::one();
    }
    let kept: Vec<usize> = (0..n).filter(|&vertex| keep(vertex)).collect();
    Matrix::from_fn(kept.len(), kept.len(), |i, j| laplacian[(kept[i], kept[j])]).determinant()
}
