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
use algo_graph::{Adjacency, Graph};
use std::ops::Range;

/// For each centroid, two tables over its piece: by distance from it, and from the one above it.
/// The second takes back what the centroid above counts by a detour.
struct Tables<G: Commutative> {
    centroids: CentroidTree<u32>,
    /// Table i is the Fenwick tree `cells[starts[i]..starts[i + 1]]`. Most are tiny.
    starts: Vec<u32>,
    cells: Vec<G::Value>,
}

/// Calls `visit` with each table that holds `vertex`, and its distance there. Odd tables are to
/// take back.
#[inline]
fn for_each_place(
    centroids: &CentroidTree<u32>,
    vertex: usize,
    mut visit: impl FnMut(usize, usize),
) {
    let mut below = None;
    for (centroid, distance) in centroids.ancestors(vertex) {
        visit(2 * centroid, distance as usize);
        if let Some(below) = below.replace(centroid) {
            visit(2 * below + 1, distance as usize);
        }
    }
}

#[inline]
fn span(starts: &[u32], table: usize) -> Range<usize> {
    starts[table] as usize..starts[table + 1] as usize
}

#[inline]
fn add_at<G: Commutative>(table: &mut [G::Value], mut index: usize, value: &G::Value) {
    while let Some(cell) = table.get_mut(index) {
        *cell = G::accumulate(cell, value);
        index |= index + 1;
    }
}

#[inline]
fn prefix<G: Commutative>(table: &[G::Value], mut len: usize) -> G::Value {
    let mut total = G::identity();
    while len > 0 {
        total = G::accumulate(&total, &table[len - 1]);
        len &= len - 1;
    }
    total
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
        let (n, edges) = (tree.vertex_count(), tree.edges().map(|edge| (edge.from, edge.to, 1u32)));
        let (centroids, mut starts) =
            (CentroidTree::new(&Graph::undirected(n, edges)), vec![0; 2 * n + 1]);
        for vertex in 0..n {
            for_each_place(&centroids, vertex, |table, distance| {
                starts[table + 1] = starts[table + 1].max(distance as u32 + 1);
            });
        }
        (0..2 * n).for_each(|table| starts[table + 1] += starts[table]);
        Self { centroids, cells: vec![G::identity(); starts[2 * n] as usize], starts }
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
    pub fn new<W: Copy>(tree: &(impl Adjacency<W> + ?Sized)) -> Self {
        let tree = &*tree.to_undirected();
        Self(Tables::new(tree))
    }

    /// Holds `values` on the vertices of `tree`, whose weights are ignored, in O(n log n).
    ///
    /// # Panics
    /// Unless there is one value for each vertex.
    ///
    /// ```
    /// let path = algo_graph::Graph::undirected(3, [(0, 1), (1, 2)]);
    /// let sums = algo_tree::ContourSums::<algo_algebra::Sum<i32>>::with_values(&path, &[1, 2, 4]);
    /// assert_eq!(sums.fold(0, 1..3), 6);
    /// ```
    #[track_caller]
    pub fn with_values<W: Copy>(tree: &(impl Adjacency<W> + ?Sized), values: &[G::Value]) -> Self {
        let tree = &*tree.to_undirected();
        assert_eq!(values.len(), tree.vertex_count(), "each vertex needs one value");
        let Tables { centroids, starts, mut cells } = Tables::<G>::new(tree);
        for (vertex, value) in values.iter().enumerate() {
            let signed = [value.clone(), G::inverse(value)];
            for_each_place(&centroids, vertex, |table, distance| {
                let cell = &mut cells[starts[table] as usize + distance];
                *cell = G::accumulate(cell, &signed[table % 2]);
            });
        }
        for table in 0..starts.len() - 1 {
            let table = &mut cells[span(&starts, table)];
            for index in 0..table.len() {
                if let Some(above) = table.get(index | (index + 1)) {
                    table[index | (index + 1)] = G::accumulate(above, &table[index]);
                }
            }
        }
        Self(Tables { centroids, starts, cells })
    }

    /// Combines `value` into the value of `vertex`.
    pub fn add(&mut self, vertex: usize, value: G::Value) {
        let signed = [value.clone(), G::inverse(&value)];
        let Tables { centroids, starts, cells } = &mut self.0;
        for_each_place(centroids, vertex, |table, distance| {
            add_at::<G>(&mut cells[span(starts, table)], distance, &signed[table % 2]);
        });
    }

    /// Returns the fold over the vertices whose number of edges from `vertex` is in `distances`.
    pub fn fold(&self, vertex: usize, distances: Range<usize>) -> G::Value {
        let (Tables { centroids, starts, cells }, mut all) = (&self.0, G::identity());
        for_each_place(centroids, vertex, |table, distance| {
            let table = &cells[span(starts, table)];
            let Range { start, end } = within(&distances, distance, table.len());
            if start < end {
                let sum = G::difference(&prefix::<G>(table, end), &prefix::<G>(table, start));
                all = G::accumulate(&all, &sum);
            }
        });
        all
    }
}

/// Values on a tree's vertices, added to over a range of distances from a vertex, in O(log² n).
/// Methods panic on a vertex that does not exist.
#[doc(alias = "range contour add")]
pub struct ContourAdds<G: Commutative + Group>(Tables<G>);

impl<G: Commutative + Group> ContourAdds<G> {
    /// Holds the identity on each vertex of `tree`, whose weights are ignored, in O(n log n).
    #[track_caller]
    pub fn new<W: Copy>(tree: &(impl Adjacency<W> + ?Sized)) -> Self {
        let tree = &*tree.to_undirected();
        Self(Tables::new(tree))
    }

    /// Combines `value` into each vertex whose number of edges from `vertex` is in `distances`.
    pub fn add(&mut self, vertex: usize, distances: Range<usize>, value: G::Value) {
        let signed = [value.clone(), G::inverse(&value)];
        let Tables { centroids, starts, cells } = &mut self.0;
        for_each_place(centroids, vertex, |table, distance| {
            let (sign, changes) = (table % 2, &mut cells[span(starts, table)]);
            let Range { start, end } = within(&distances, distance, changes.len());
            if start < end {
                add_at::<G>(changes, start, &signed[sign]);
                add_at::<G>(changes, end, &signed[1 - sign]);
            }
        });
    }

    /// Returns the value of `vertex`.
    pub fn get(&self, vertex: usize) -> G::Value {
        let (Tables { centroids, starts, cells }, mut all) = (&self.0, G::identity());
        for_each_place(centroids, vertex, |table, distance| {
            all = G::accumulate(&all, &prefix::<G>(&cells[span(starts, table)], distance + 1));
        });
        all
    }
}
