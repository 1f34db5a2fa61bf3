//! Sums and additions over the vertices within a range of distances from a vertex.
//!
//! Verified by `library-checker/vertex_add_range_contour_sum_on_tree`.
//!
//! ```
//! use algo_algebra::Sum;
//! use algo_tree::{ContourAdds, ContourSums};
//!
//! let path = algo_graph::Graph::undirected(4, [(0, 1), (1, 2), (2, 3)]);
//! let mut sums = ContourSums::<Sum<i32>>::new(&path);
//! [1, 10, 100, 1000].into_iter().enumerate().for_each(|(vertex, value)| sums.add(vertex, value));
//! assert_eq!(sums.fold(1, 1..2), 101);
//! let mut values = ContourAdds::<Sum<i32>>::new(&path);
//! values.add(1, 1..9, 5);
//! assert_eq!([0, 1, 3].map(|vertex| values.get(vertex)), [5, 0, 5]);
//! ```

use crate::CentroidTree;
use algo_algebra::{Commutative, Group};
use algo_graph::Graph;
use algo_structures::FenwickTree;
use std::ops::Range;

/// For each centroid, two tables over its piece: by distance from it, and from the one above it.
/// The second takes back what the centroid above counts by a detour.
struct Tables<G: Commutative> {
    centroids: CentroidTree<usize>,
    tables: Vec<FenwickTree<G>>,
}

/// Returns the tables that hold `vertex`, with its distance in each. Odd ones are to take back.
fn places(
    centroids: &CentroidTree<usize>,
    vertex: usize,
) -> impl Iterator<Item = (usize, usize)> + '_ {
    let own = centroids.ancestors(vertex).map(|(centroid, distance)| (2 * centroid, distance));
    let pairs = centroids.ancestors(vertex).zip(centroids.ancestors(vertex).skip(1));
    own.chain(pairs.map(|((centroid, _), (_, distance))| (2 * centroid + 1, distance)))
}

/// Returns the entries of a table of `len` that are `distances` from one at `distance`.
fn within(distances: &Range<usize>, distance: usize, len: usize) -> Range<usize> {
    let entry = |total: usize| total.saturating_sub(distance).min(len);
    entry(distances.start.min(distances.end))..entry(distances.end)
}

impl<G: Commutative> Tables<G> {
    #[track_caller]
    fn new<W: Copy>(tree: &Graph<W>) -> Self {
        assert!(!tree.is_directed(), "not an undirected tree");
        let n = tree.vertex_count();
        let centroids =
            CentroidTree::new(&Graph::undirected(n, tree.edges().map(|edge| (edge.from, edge.to))));
        let mut lens = vec![0; 2 * n];
        for (table, distance) in (0..n).flat_map(|vertex| places(&centroids, vertex)) {
            lens[table] = lens[table].max(distance + 1);
        }
        Self { centroids, tables: lens.into_iter().map(FenwickTree::new).collect() }
    }
}

/// Values on a tree's vertices, folded over a range of distances from a vertex, in O(log² n).
/// Methods panic on a vertex that does not exist.
#[doc(alias = "range contour query")]
#[doc(alias = "vertices within distance")]
#[doc(alias = "센트로이드 트리 쿼리")]
pub struct ContourSums<G: Commutative + Group>(Tables<G>);

impl<G: Commutative + Group> ContourSums<G> {
    /// Holds the identity on each vertex of `tree`, whose weights are ignored, in O(n log n).
    #[track_caller]
    pub fn new<W: Copy>(tree: &Graph<W>) -> Self {
        Self(Tables::new(tree))
    }

    /// Combines `value` into the value of `vertex`.
    pub fn add(&mut self, vertex: usize, value: G::Value) {
        let signed = [value.clone(), G::inverse(&value)];
        for (table, distance) in places(&self.0.centroids, vertex) {
            self.0.tables[table].add(distance, signed[table % 2].clone());
        }
    }

    /// Returns the fold over the vertices whose number of edges from `vertex` is in `distances`.
    pub fn fold(&self, vertex: usize, distances: Range<usize>) -> G::Value {
        places(&self.0.centroids, vertex).fold(G::identity(), |all, (table, distance)| {
            let table = &self.0.tables[table];
            G::accumulate(&all, &table.fold(within(&distances, distance, table.len())))
        })
    }
}

/// Values on a tree's vertices, added to over a range of distances from a vertex, in O(log² n).
/// Methods panic on a vertex that does not exist.
#[doc(alias = "range contour add")]
pub struct ContourAdds<G: Commutative + Group>(Tables<G>);

impl<G: Commutative + Group> ContourAdds<G> {
    /// Holds the identity on each vertex of `tree`, whose weights are ignored, in O(n log n).
    #[track_caller]
    pub fn new<W: Copy>(tree: &Graph<W>) -> Self {
        Self(Tables::new(tree))
    }

    /// Combines `value` into each vertex whose number of edges from `vertex` is in `distances`.
    pub fn add(&mut self, vertex: usize, distances: Range<usize>, value: G::Value) {
        let signed = [value.clone(), G::inverse(&value)];
        for (table, distance) in places(&self.0.centroids, vertex) {
            let (sign, changes) = (table % 2, &mut self.0.tables[table]);
            let Range { start, end } = within(&distances, distance, changes.len());
            for (at, sign) in [(start, sign), (end, 1 - sign)] {
                if start < end && at < changes.len() {
                    changes.add(at, signed[sign].clone());
                }
            }
        }
    }

    /// Returns the value of `vertex`.
    pub fn get(&self, vertex: usize) -> G::Value {
        places(&self.0.centroids, vertex).fold(G::identity(), |all, (table, distance)| {
            G::accumulate(&all, &self.0.tables[table].prefix(distance + 1))
        })
    }
}
