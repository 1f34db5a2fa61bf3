//! The global minimum cut of a graph with one more vertex, whose edges change.
//!
//! ```
//! let mut cut = algo_flow::StarMinCut::new(&algo_graph::Graph::undirected(2, [(0, 1, 5)]));
//! cut.set(0, 9);
//! assert_eq!(cut.min_cut(), 5);
//! cut.set(1, 7);
//! assert_eq!(cut.min_cut(), 12);
//! ```

use algo_algebra::{Add, Min};
use algo_graph::{Adjacency, Graph};
use algo_structures::LazySegmentTree;
use algo_tree::Tree;

/// The lightest cut of a fixed graph and a hub with an edge to each vertex, as those edges' weights
/// change, in O(log² n) each.
///
/// The side without the hub is always an *extreme set*, one that is cheaper to cut off than any of
/// its parts, and those sets nest.
#[doc(alias = "extreme sets")]
#[doc(alias = "Nagamochi")]
#[doc(alias = "dynamic minimum cut")]
pub struct StarMinCut {
    spokes: Vec<i64>,
    /// Nested sets that include all extreme ones; vertex v alone is the node 2n - 2 - v.
    sets: Tree,
    cuts: LazySegmentTree<Min<i64>, Add<i64>>,
}

impl StarMinCut {
    /// Starts with the weight 0 on each edge to the hub, in O(n (n + m) log n).
    ///
    /// # Panics
    /// If the graph is directed or has no vertex, or a weight is negative.
    #[track_caller]
    pub fn new(graph: &(impl Adjacency<i64> + ?Sized)) -> Self {
        let graph = &*graph.to_undirected();
        let n = graph.vertex_count();
        assert!(!graph.is_directed() && n > 0, "the graph must be undirected, with a vertex");
        assert!(graph.edges().all(|edge| edge.weight >= 0), "a weight is negative");
        let mut edges: Vec<_> =
            graph.edges().map(|edge| (edge.from, edge.to, edge.weight)).collect();
        let mut nodes: Vec<usize> = (n - 1..2 * n - 1).rev().collect();
        let (mut parents, mut cuts) = (vec![0; 2 * n - 1], vec![0; 2 * n - 1]);
        let mut room = vec![0; 2 * n];
        for merged in (0..n - 1).rev() {
            edges.retain(|edge| edge.0 != edge.1);
            let rest = Graph::undirected(nodes.len(), &edges);
            let mut degrees = vec![0; nodes.len()];
            for &(u, v, weight) in &edges {
                degrees[u] += weight;
                degrees[v] += weight;
            }
            nodes.iter().zip(&degrees).for_each(|(&node, &degree)| cuts[node] = degree);
            let [kept, gone] = last_two(&rest, &degrees, &mut room);
            (parents[nodes[kept]], parents[nodes[gone]], nodes[kept]) = (merged, merged, merged);
            nodes.swap_remove(gone);
            let renamed = |v: usize| {
                if v == gone {
                    kept
                } else if v == nodes.len() {
                    gone
                } else {
                    v
                }
            };
            edges.iter_mut().for_each(|edge| *edge = (renamed(edge.0), renamed(edge.1), edge.2));
        }
        let sets = Tree::from_parents(&parents[1..]);
        Self { spokes: vec![0; n], cuts: LazySegmentTree::from_vec(sets.arrange(&cuts)), sets }
    }

    /// Sets the weight of the edge from `vertex` to the hub.
    ///
    /// # Panics
    /// If there is no such vertex, or `weight` is negative.
    #[track_caller]
    pub fn set(&mut self, vertex: usize, weight: i64) {
        assert!(weight >= 0, "a weight is negative");
        let change = weight - std::mem::replace(&mut self.spokes[vertex], weight);
        for part in self.sets.path(0, self.sets.len() - 1 - vertex) {
            self.cuts.apply(part.positions, change);
        }
    }

    /// Returns the weight of a lightest cut, in O(log n).
    pub fn min_cut(&self) -> i64 {
        self.cuts.fold(..)
    }
}

/// Removes a vertex of least degree until two are left, which no larger extreme set parts.
/// `least` is room for twice as many numbers as there are vertices.
fn last_two(graph: &Graph<i64>, degrees: &[i64], least: &mut [i128]) -> [usize; 2] {
    const GONE: i128 = i128::MAX;
    // A tournament of the degrees, each with its vertex in the low bits. Node i has the children 2i
    // and 2i + 1, and the leaves are the second half.
    let (n, mut last) = (degrees.len(), [0; 2]);
    (0..n)
        .for_each(|vertex| least[n + vertex] = i128::from(degrees[vertex]) << 64 | vertex as i128);
    (1..n).rev().for_each(|node| least[node] = least[2 * node].min(least[2 * node + 1]));
    for _ in 0..n {
        last = [last[1], least[1] as usize];
        let (mut node, mut best) = (n + last[1], GONE);
        while node > 0 {
            least[node] = best;
            (best, node) = (best.min(least[node ^ 1]), node / 2);
        }
        for edge in graph.edges_from(last[1]) {
            let mut node = n + edge.to;
            if least[node] == GONE {
                continue;
            }
            let lowered = least[node] - (i128::from(edge.weight) << 64);
            while node > 0 && lowered < least[node] {
                (least[node], node) = (lowered, node / 2);
            }
        }
    }
    [last[0].min(last[1]), last[0].max(last[1])]
}
