//! The tree of centroids, with the distances to them.
//!
//! Verified by `boj/13514`.
//!
//! ```
//! let path = algo_graph::Graph::undirected(7, (1..7).map(|v| (v - 1, v)));
//! let centroids = algo_tree::CentroidTree::new(&path);
//! assert_eq!((centroids.parent(0), centroids.parent(3)), (Some(1), None));
//! assert!(centroids.ancestors(2).eq([(2, 0), (1, 1), (3, 1)]));
//! ```

use crate::centroid_levels;
use algo_algebra::{Weight, Zero};
use algo_graph::Adjacency;
use std::ops::Add;

/// A centroid decomposition as a tree of depth O(log n): the path between two vertices passes
/// through their lowest common ancestor in it. Methods panic on a vertex that does not exist.
#[doc(alias = "centroid decomposition")]
#[doc(alias = "센트로이드 트리")]
#[doc(alias = "센트로이드 분할")]
#[derive(Clone, Debug)]
pub struct CentroidTree<D> {
    /// Where each vertex's entries start in `above`, and where the last ends.
    starts: Vec<usize>,
    /// For each vertex, its centroids from the root down to itself, with their distances.
    above: Vec<(u32, D)>,
}

impl<D: Copy + Zero + Add<Output = D>> CentroidTree<D> {
    /// Decomposes `tree`, in O(n log n) time and memory. Without weights, distances count edges.
    ///
    /// # Panics
    /// If it is not an undirected tree.
    #[track_caller]
    pub fn new<W: Weight<Total = D>>(tree: &(impl Adjacency<W> + ?Sized)) -> Self {
        let tree = &*tree.to_undirected();
        let (levels, mut starts) = (centroid_levels(tree), vec![0]);
        levels.iter().for_each(|level| starts.push(starts[starts.len() - 1] + level + 1));
        let (mut above, mut stack) = (vec![(0, D::zero()); starts[levels.len()]], Vec::new());
        for (centroid, &level) in levels.iter().enumerate() {
            stack.push((centroid, centroid, D::zero()));
            while let Some((parent, vertex, distance)) = stack.pop() {
                above[starts[vertex] + level] = (centroid as u32, distance);
                let onward = tree
                    .edges_from(vertex)
                    .filter(|edge| edge.to != parent && levels[edge.to] > level);
                stack.extend(
                    onward.map(|edge| (vertex, edge.to, distance + W::length_of(edge.weight))),
                );
            }
        }
        Self { starts, above }
    }

    /// Returns the centroid whose removal left the piece of `vertex`, unless it is the root, in O(1).
    #[track_caller]
    pub fn parent(&self, vertex: usize) -> Option<usize> {
        self.ancestors(vertex).nth(1).map(|(parent, _)| parent)
    }

    /// Returns `vertex` and the O(log n) centroids above it, each with its distance from `vertex`.
    #[track_caller]
    pub fn ancestors(
        &self,
        vertex: usize,
    ) -> impl DoubleEndedIterator<Item = (usize, D)> + ExactSizeIterator + '_ {
        let entries = &self.above[self.starts[vertex]..self.starts[vertex + 1]];
        entries.iter().rev().map(|&(centroid, distance)| (centroid as usize, distance))
    }
}
