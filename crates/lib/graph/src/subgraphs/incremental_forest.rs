//! A minimum spanning forest that edges are added to.
//!
//! ```
//! let mut forest = algo_graph::IncrementalForest::new(3);
//! assert_eq!((forest.add_edge(0, 1, 7), forest.add_edge(1, 2, 2)), (None, None));
//! assert_eq!((forest.add_edge(2, 0, 4), forest.bottleneck(0, 1)), (Some(7), Some(4)));
//! ```

use algo_random::{Random, Rng};
use std::cell::Cell;

#[derive(Clone, Debug)]
struct Node<W> {
    /// A read shortens paths too.
    parent: Cell<u32>,
    priority: u32,
    /// The weight at which it joins its parent, if it has one.
    weight: Option<W>,
}

/// A minimum spanning forest under insertions, in expected O(log n) each. To learn which edge is
/// dropped, let a weight be a pair with the edge's id.
///
/// It keeps the union-find that Kruskal's algorithm would make with random linking, and replays the
/// later unions when an edge comes early. Methods panic on a vertex that does not exist.
#[doc(alias = "online MST")]
#[doc(alias = "incremental MSF")]
#[doc(alias = "minimax path")]
#[doc(alias = "온라인 최소 스패닝 트리")]
#[derive(Clone, Debug)]
pub struct IncrementalForest<W> {
    nodes: Vec<Node<W>>,
}

impl<W: Ord + Copy> IncrementalForest<W> {
    /// Starts with `n` vertices and no edge, in O(n).
    pub fn new(n: usize) -> Self {
        let priorities = Rng::new(n as u64).permutation(n).into_iter();
        Self {
            nodes: priorities
                .map(|priority| Node {
                    parent: Cell::new(0),
                    priority: priority as u32,
                    weight: None,
                })
                .collect(),
        }
    }

    /// Adds an edge. If that closes a cycle, drops its heaviest edge and returns that weight.
    #[track_caller]
    pub fn add_edge(&mut self, mut u: usize, mut v: usize, mut weight: W) -> Option<W> {
        loop {
            (u, v) = (self.root_at(u, weight), self.root_at(v, weight));
            if u == v {
                return Some(weight);
            }
            if self.nodes[u].priority > self.nodes[v].priority {
                (u, v) = (v, u);
            }
            // The union that u made later is now for v to make.
            let node = &mut self.nodes[u];
            u = node.parent.replace(v as u32) as usize;
            weight = node.weight.replace(weight)?;
        }
    }

    /// Returns the heaviest weight on the path between two different vertices, if there is a path.
    pub fn bottleneck(&self, mut u: usize, mut v: usize) -> Option<W> {
        let mut heaviest = None;
        while u != v {
            let weight = [u, v].into_iter().filter_map(|vertex| self.nodes[vertex].weight).min()?;
            (u, v, heaviest) = (self.root_at(u, weight), self.root_at(v, weight), Some(weight));
        }
        heaviest
    }

    /// Returns the root of `vertex` once all edges up to `limit` are in.
    #[inline]
    fn root_at(&self, mut vertex: usize, limit: W) -> usize {
        while let Some(weight) = self.nodes[vertex].weight.filter(|&weight| weight <= limit) {
            let mut parent = self.nodes[vertex].parent.get();
            while self.nodes[parent as usize].weight.is_some_and(|earlier| earlier <= weight) {
                parent = self.nodes[parent as usize].parent.get();
            }
            self.nodes[vertex].parent.set(parent);
            vertex = parent as usize;
        }
        vertex
    }
}
