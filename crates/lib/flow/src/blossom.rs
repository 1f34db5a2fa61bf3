//! Maximum matching in any graph, by Edmonds's blossom algorithm.
//!
//! Verified by `library-checker/general_matching`.
//!
//! ```
//! let triangle_with_tail = algo_graph::Graph::undirected(4, [(0, 1), (1, 2), (2, 0), (0, 3)]);
//! assert_eq!(algo_flow::general_matching(&triangle_with_tail), [(0, 3), (1, 2)]);
//! ```

use algo_graph::{Adjacency, Graph};

const NONE: usize = usize::MAX;

/// Returns as many edges as share no vertex, each as `(lesser, greater)`, ascending, in
/// O(n³ + nm log n). Loops are never chosen.
///
/// # Panics
/// If the graph is directed.
#[doc(alias = "blossom")]
#[doc(alias = "Edmonds")]
#[doc(alias = "일반 매칭")]
#[track_caller]
pub fn general_matching<W: Copy>(graph: &(impl Adjacency<W> + ?Sized)) -> Vec<(usize, usize)> {
    let graph = &*graph.to_undirected();
    assert!(!graph.is_directed(), "the graph must be undirected");
    let n = graph.vertex_count();
    let mut search = Search {
        mates: vec![NONE; n],
        links: vec![NONE; n],
        bases: (0..n).collect(),
        is_outer: vec![false; n],
        outers: Vec::new(),
        marks: vec![0; n],
        mark: 0,
    };
    for root in 0..n {
        if search.mates[root] == NONE {
            let end = search.grow(graph, root);
            search.finish(end);
        }
    }
    search.mates.into_iter().enumerate().filter(|&(v, mate)| v < mate && mate != NONE).collect()
}

/// A tree of alternating paths from one free vertex. Outer vertices are an even way from the root.
struct Search {
    mates: Vec<usize>,
    /// The unmatched edge by which a path that enters a vertex by its matched edge goes on.
    links: Vec<usize>,
    /// Disjoint sets: the blossoms, each named by its base.
    bases: Vec<usize>,
    is_outer: Vec<bool>,
    /// The outer vertices, in the order in which they are searched from.
    outers: Vec<usize>,
    /// The last walk of `meeting_base` that passed each base, and the number of the latest.
    marks: Vec<u64>,
    mark: u64,
}

impl Search {
    /// Grows the tree from `root` until it reaches another free vertex, and returns that.
    fn grow<W: Copy>(&mut self, graph: &Graph<W>, root: usize) -> Option<usize> {
        self.make_outer(root);
        let mut done = 0;
        loop {
            let from = *self.outers.get(done)?;
            done += 1;
            for to in graph.neighbours(from) {
                if self.is_outer[to] {
                    if self.base(from) != self.base(to) {
                        let base = self.meeting_base(from, to);
                        self.shrink(from, to, base);
                        self.shrink(to, from, base);
                    }
                } else if self.links[to] == NONE {
                    self.links[to] = from;
                    if self.mates[to] == NONE {
                        return Some(to);
                    }
                    self.make_outer(self.mates[to]);
                }
            }
        }
    }

    fn make_outer(&mut self, vertex: usize) {
        if !std::mem::replace(&mut self.is_outer[vertex], true) {
            self.outers.push(vertex);
        }
    }

    fn base(&mut self, mut vertex: usize) -> usize {
        while self.bases[vertex] != vertex {
            self.bases[vertex] = self.bases[self.bases[vertex]];
            vertex = self.bases[vertex];
        }
        vertex
    }

    /// Returns the base of the first blossom that two outer vertices share on their ways to the
    /// root.
    fn meeting_base(&mut self, mut a: usize, mut b: usize) -> usize {
        self.mark += 1;
        loop {
            if a != NONE {
                a = self.base(a);
                if std::mem::replace(&mut self.marks[a], self.mark) == self.mark {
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

    /// Flips the path from `end` to the root, if there is one, and clears the tree.
    fn finish(&mut self, end: Option<usize>) {
        let mut free = end.unwrap_or(NONE);
        while free != NONE {
            let outer = self.links[free];
            self.mates[free] = outer;
            free = std::mem::replace(&mut self.mates[outer], free);
        }
        // Each other vertex of the tree is matched to an outer one.
        for outer in self.outers.drain(..) {
            for vertex in [outer, self.mates[outer]].into_iter().filter(|&v| v != NONE) {
                (self.links[vertex], self.bases[vertex], self.is_outer[vertex]) =
                    (NONE, vertex, false);
            }
        }
    }
}
