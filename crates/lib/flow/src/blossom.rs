//! Maximum matching in any graph, by Edmonds's blossom algorithm.
//!
//! ```
//! let triangle_with_tail = algo_graph::Graph::undirected(4, [(0, 1), (1, 2), (2, 0), (0, 3)]);
//! assert_eq!(algo_flow::general_matching(&triangle_with_tail), [(0, 3), (1, 2)]);
//! ```

use algo_graph::Graph;
use std::collections::VecDeque;

const NONE: usize = usize::MAX;

/// Returns as many edges as share no vertex, each as `(lesser, greater)`, ascending, in
/// O(n³ + nm log n). Loops are never chosen.
///
/// # Panics
/// If the graph is directed.
pub fn general_matching<W: Copy>(graph: &Graph<W>) -> Vec<(usize, usize)> {
    assert!(!graph.is_directed(), "the graph must be undirected");
    let n = graph.vertex_count();
    let mut mates = vec![NONE; n];
    for root in 0..n {
        if mates[root] == NONE {
            let (links, bases, is_outer) = (vec![NONE; n], (0..n).collect(), vec![false; n]);
            Search { mates: &mut mates, links, bases, is_outer, queue: VecDeque::new() }
                .augment(graph, root);
        }
    }
    mates.into_iter().enumerate().filter(|&(v, mate)| v < mate && mate != NONE).collect()
}

/// A tree of alternating paths from one free vertex. Outer vertices are an even way from the root.
struct Search<'a> {
    mates: &'a mut [usize],
    /// The unmatched edge by which a path that enters a vertex by its matched edge goes on.
    links: Vec<usize>,
    /// Disjoint sets: the blossoms, each named by its base.
    bases: Vec<usize>,
    is_outer: Vec<bool>,
    queue: VecDeque<usize>,
}

impl Search<'_> {
    /// Matches `root`, and keeps all matched vertices matched, if that can be done.
    fn augment<W: Copy>(&mut self, graph: &Graph<W>, root: usize) {
        self.make_outer(root);
        while let Some(from) = self.queue.pop_front() {
            for to in graph.neighbors(from) {
                if self.is_outer[to] {
                    if self.base(from) != self.base(to) {
                        let base = self.meeting_base(from, to);
                        self.shrink(from, to, base);
                        self.shrink(to, from, base);
                    }
                } else if self.links[to] == NONE {
                    self.links[to] = from;
                    if self.mates[to] == NONE {
                        return self.flip_path(to);
                    }
                    self.make_outer(self.mates[to]);
                }
            }
        }
    }

    fn make_outer(&mut self, vertex: usize) {
        if !std::mem::replace(&mut self.is_outer[vertex], true) {
            self.queue.push_back(vertex);
        }
    }

    fn base(&mut self, mut vertex: usize) -> usize {
        while self.bases[vertex] != vertex {
            self.bases[vertex] = self.bases[self.bases[vertex]];
            vertex = self.bases[vertex];
        }
        vertex
    }

    /// Returns the base of the first blossom that two outer vertices share on their ways to the root.
    fn meeting_base(&mut self, mut a: usize, mut b: usize) -> usize {
        let mut seen = vec![false; self.mates.len()];
        loop {
            if a != NONE {
                a = self.base(a);
                if std::mem::replace(&mut seen[a], true) {
                    return a;
                }
                a = if self.mates[a] == NONE { NONE } else { self.links[self.mates[a]] };
            }
            (a, b) = (b, a);
        }
    }

    /// Takes the way from `outer` up to `base` into the blossom, and links it round by `across`.
    fn shrink(&mut self, mut outer: usize, mut across: usize, base: usize) {
        while self.base(outer) != base {
            self.links[outer] = across;
            across = self.mates[outer];
            self.make_outer(across);
            for vertex in [outer, across] {
                if self.bases[vertex] == vertex {
                    self.bases[vertex] = base;
                }
            }
            outer = self.links[across];
        }
    }

    fn flip_path(&mut self, mut free: usize) {
        while free != NONE {
            let outer = self.links[free];
            self.mates[free] = outer;
            free = std::mem::replace(&mut self.mates[outer], free);
        }
    }
}
