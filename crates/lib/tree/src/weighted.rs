//! A rooted tree that keeps its weights.
//!
//! ```
//! let roads = algo_graph::Graph::undirected(3, [(0, 1, 5), (0, 2, 7)]);
//! let tree = algo_tree::WeightedTree::new(&roads, 0);
//! assert_eq!((tree.distance(1, 2), tree.edges_between(1, 2), tree.lca(1, 2)), (12, 2, 0));
//! assert_eq!(tree.weight_above(2), Some(7));
//! ```

use crate::{Tree, top_down::top_down};
use algo_algebra::{Bounded, Ring};
use algo_graph::Adjacency;
use std::ops::Deref;

/// A [`Tree`] whose distances add up weights. It has all of that type's methods; its own take O(1),
/// and panic on a vertex that does not exist or a sum that overflows.
#[doc(alias = "tree distance")]
#[doc(alias = "가중치 트리")]
#[doc(alias = "정점들의 거리")]
#[derive(Clone, Debug)]
pub struct WeightedTree<W> {
    tree: Tree,
    /// For each vertex, the weight of the edge above it and of the path from the root.
    weights: Vec<(W, W)>,
}

impl<W: Ring + Bounded> WeightedTree<W> {
    /// Hangs `graph` from `root`, in O(n).
    ///
    /// # Panics
    /// If `graph` is not an undirected tree that holds `root`.
    #[track_caller]
    pub fn new(graph: &(impl Adjacency<W> + ?Sized), root: usize) -> Self {
        let graph = &*graph.to_undirected();
        let mut weights = vec![(W::zero(), W::zero()); graph.vertex_count()];
        for edge in top_down(graph, root) {
            let total = W::checked_sum(weights[edge.from].1, edge.weight);
            weights[edge.to] = (edge.weight, total.expect("a distance overflows"));
        }
        Self { tree: Tree::new(graph, root), weights }
    }

    /// Returns the weight of the edge from `vertex` to its parent, unless it is the root.
    #[track_caller]
    pub fn weight_above(&self, vertex: usize) -> Option<W> {
        (self.tree.depth(vertex) > 0).then_some(self.weights[vertex].0)
    }

    /// Returns the weight of the path from the root to `vertex`.
    #[track_caller]
    pub fn distance_from_root(&self, vertex: usize) -> W {
        self.weights[vertex].1
    }

    /// Returns the weight of the path between `u` and `v`.
    #[track_caller]
    pub fn distance(&self, u: usize, v: usize) -> W {
        let turn = self.weights[self.tree.lca(u, v)].1;
        let total = W::checked_sum(self.weights[u].1 - turn, self.weights[v].1 - turn);
        total.expect("a distance overflows")
    }

    /// Counts the edges between `u` and `v`.
    #[track_caller]
    pub fn edges_between(&self, u: usize, v: usize) -> usize {
        self.tree.distance(u, v)
    }
}

impl<W> Deref for WeightedTree<W> {
    type Target = Tree;

    fn deref(&self) -> &Tree {
        &self.tree
    }
}
