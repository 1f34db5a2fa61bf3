//! A rooted tree, cut into heavy paths: ancestors, and paths and subtrees as ranges.
//!
//! Verified by `library-checker/jump_on_tree`.
//!
//! ```
//! let tree = algo_tree::Tree::from_parents(&[0, 0, 2, 2]);
//! assert_eq!(tree.jump(1, 4, 2), Some(2));
//!
//! // Lay values out by position, and a subtree or a path is a few ranges of that array.
//! let values = tree.arrange(&[1, 10, 100, 1000, 10000]);
//! assert_eq!(values[tree.subtree(2)].iter().sum::<i32>(), 11100);
//! let on_path = tree.path(1, 3).into_iter().flat_map(|part| &values[part.positions]);
//! assert_eq!(on_path.sum::<i32>(), 1111);
//! ```

use crate::peel::peel_leaves;
use crate::top_down::top_down;
use algo_algebra::{Min, make_room};
use algo_graph::Adjacency;
use algo_graph::IntoEdge;
use algo_structures::SparseTable;
use std::ops::Range;

/// A stretch of a path whose vertices have consecutive positions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PathPart {
    /// The positions, of which the first is nearest to the root. Never empty.
    pub positions: Range<usize>,
    /// Whether the path runs towards the root here, and so meets the positions last first.
    pub upward: bool,
}

/// Where a position stands in the tree.
#[derive(Clone, Copy, Debug, Default)]
struct Place {
    /// The position of the top of its heavy path.
    top: u32,
    /// The position of that top's parent.
    above: u32,
    depth: u32,
}

/// A fixed rooted tree. Each vertex has a *position* in a preorder that visits the largest child
/// first.
///
/// Methods take O(1) unless they say otherwise, and panic on a vertex that does not exist.
#[doc(alias = "LCA")]
#[doc(alias = "HLD")]
#[doc(alias = "heavy-light decomposition")]
#[doc(alias = "Euler tour technique")]
#[doc(alias = "최소 공통 조상")]
#[doc(alias = "오일러 경로 테크닉")]
#[derive(Clone, Debug)]
pub struct Tree {
    // By vertex:
    positions: Vec<u32>,
    sizes: Vec<u32>,
    // By position:
    vertices: Vec<u32>,
    places: Vec<Place>,
    parent_positions: SparseTable<Min<u32>>,
}

impl Tree {
    /// Hangs `graph` from `root`, in O(n).
    ///
    /// # Panics
    /// If `graph` is not an undirected tree that holds `root`.
    #[track_caller]
    pub fn new<W: Copy>(graph: &(impl Adjacency<W> + ?Sized), root: usize) -> Self {
        let graph = &*graph.to_undirected();
        let edges = top_down(graph, root);
        Self::build(root, edges.iter().map(|edge| (edge.from, edge.to)))
    }

    /// Hangs the tree of `n` vertices with these `edges` from vertex 0, in O(n). It is quicker than
    /// making a graph first.
    ///
    /// # Panics
    /// If that is not a tree.
    ///
    /// ```
    /// assert_eq!(algo_tree::Tree::from_edges(3, [(1, 2), (2, 0)]).parent(1), Some(2));
    /// ```
    #[track_caller]
    pub fn from_edges(n: usize, edges: impl IntoIterator<Item = impl IntoEdge<()>>) -> Self {
        let edges =
            peel_leaves(n, edges.into_iter().map(IntoEdge::into_edge).map(|(u, v, ())| (u, v)));
        assert!(edges.len() + 1 == n, "not a tree: it is not connected");
        Self::build(0, edges.iter().rev().map(|&(parent, child)| (parent as usize, child as usize)))
    }

    /// Makes the tree with root 0 in which vertex i + 1 has the parent `parents[i]`, in O(n).
    ///
    /// # Panics
    /// If that is not a tree.
    #[track_caller]
    pub fn from_parents(parents: &[usize]) -> Self {
        let edges = parents.iter().enumerate().map(|(i, &parent)| (parent, i + 1));
        if edges.clone().all(|(parent, child)| parent < child) {
            return Self::build(0, edges);
        }
        Self::from_edges(parents.len() + 1, edges)
    }

    /// Takes each `(parent, child)` after the edge that leads to the parent.
    fn build(
        root: usize,
        edges: impl DoubleEndedIterator<Item = (usize, usize)> + ExactSizeIterator + Clone,
    ) -> Self {
        let n = edges.len() + 1;
        make_room::<usize>(n);
        // For each vertex, the size of its subtree, and of its largest child until that is placed.
        let mut counts = vec![(1u32, 0u32); n];
        for (parent, child) in edges.clone().rev() {
            let ((size, largest), more) = (counts[parent], counts[child].0);
            counts[parent] = (size + more, largest.max(more));
        }
        let sizes: Vec<u32> = counts.iter().map(|&(size, _)| size).collect();
        let (mut positions, mut vertices, mut parents) =
            (vec![0; n], vec![root as u32; n], vec![0; n]);
        for (parent, child) in edges {
            // The largest child comes first; the others fill the subtree from its end.
            let (unfilled, largest) = &mut counts[parent];
            let heavy = u32::from(sizes[child] == *largest);
            *largest *= 1 - heavy;
            *unfilled -= sizes[child] * (1 - heavy);
            let position = positions[parent] + heavy + *unfilled * (1 - heavy);
            positions[child] = position;
            vertices[position as usize] = child as u32;
            parents[position as usize] = positions[parent];
        }
        let mut places = vec![Place::default(); n];
        for (position, &parent) in (1..).zip(&parents[1..]) {
            let Place { top, above, depth } = places[parent as usize];
            let (top, above) =
                if parent + 1 == position { (top, above) } else { (position, parent) };
            places[position as usize] = Place { top, above, depth: depth + 1 };
        }
        Self {
            positions,
            sizes,
            vertices,
            places,
            parent_positions: SparseTable::from_vec(parents),
        }
    }

    /// Counts the vertices, of which there is at least one.
    #[allow(clippy::len_without_is_empty)]
    pub fn len(&self) -> usize {
        self.vertices.len()
    }

    /// Returns the vertex at `position`.
    #[inline]
    #[track_caller]
    pub fn vertex_at(&self, position: usize) -> usize {
        self.vertices[position] as usize
    }

    /// Returns the children of `vertex`, the one with the largest subtree first, each in O(1).
    #[track_caller]
    pub fn children(&self, vertex: usize) -> impl Iterator<Item = usize> + '_ {
        let mut rest = self.subtree(vertex);
        rest.start += 1;
        std::iter::from_fn(move || {
            let child = self.vertex_at(rest.next()?);
            rest.start = self.subtree(child).end;
            Some(child)
        })
    }

    /// Returns whether `above` is `below` or one of its ancestors.
    #[track_caller]
    pub fn is_ancestor(&self, above: usize, below: usize) -> bool {
        self.subtree(above).contains(&self.position(below))
    }

    /// Returns the parent of `vertex`, unless it is the root.
    #[track_caller]
    pub fn parent(&self, vertex: usize) -> Option<usize> {
        self.ancestor(vertex, 1)
    }

    /// Counts the edges from the root to `vertex`.
    #[inline]
    #[track_caller]
    pub fn depth(&self, vertex: usize) -> usize {
        self.places[self.position(vertex)].depth as usize
    }

    /// Returns the position of `vertex`.
    #[inline]
    #[track_caller]
    pub fn position(&self, vertex: usize) -> usize {
        self.positions[vertex] as usize
    }

    /// Returns the positions of `vertex` and all below it.
    #[doc(alias = "subtree_size")]
    #[doc(alias = "size")]
    #[inline]
    #[track_caller]
    pub fn subtree(&self, vertex: usize) -> Range<usize> {
        self.position(vertex)..self.position(vertex) + self.sizes[vertex] as usize
    }

    /// Returns the vertices by position, so each before its children.
    pub fn preorder(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + '_ {
        self.vertices.iter().map(|&vertex| vertex as usize)
    }

    /// Takes a value for each vertex, and returns them by position, in O(n).
    ///
    /// # Panics
    /// If there are more or fewer values than vertices.
    #[track_caller]
    pub fn arrange<T: Clone>(&self, values: &[T]) -> Vec<T> {
        assert_eq!(values.len(), self.vertices.len(), "each vertex needs one value");
        self.preorder().map(|vertex| values[vertex].clone()).collect()
    }

    /// Returns the lowest common ancestor of `u` and `v`.
    #[inline]
    #[track_caller]
    pub fn lca(&self, u: usize, v: usize) -> usize {
        self.vertex_at(self.lca_position(u, v))
    }

    #[inline]
    #[track_caller]
    fn lca_position(&self, u: usize, v: usize) -> usize {
        // After the first and up to the second, all are below the answer, and one is its child.
        let (a, b) = (self.position(u), self.position(v));
        a.min(self.parent_positions.fold(a.min(b) + 1..=a.max(b)) as usize)
    }

    /// Counts the edges between `u` and `v`.
    #[track_caller]
    pub fn distance(&self, u: usize, v: usize) -> usize {
        self.depth(u) + self.depth(v) - 2 * self.places[self.lca_position(u, v)].depth as usize
    }

    /// Returns the vertex `steps` edges above `vertex`, if it is that deep, in O(log n).
    #[doc(alias = "kth_ancestor")]
    #[track_caller]
    pub fn ancestor(&self, vertex: usize, steps: usize) -> Option<usize> {
        let depth = self.depth(vertex).checked_sub(steps)? as u32;
        let mut position = self.positions[vertex];
        loop {
            let place = self.places[position as usize];
            if place.depth - depth <= position - place.top {
                return Some(self.vertices[(position - (place.depth - depth)) as usize] as usize);
            }
            position = place.above;
        }
    }

    /// Returns the vertex `steps` edges along the path from `from` to `to`, if the path is that
    /// long, in O(log n).
    #[track_caller]
    pub fn jump(&self, from: usize, to: usize, steps: usize) -> Option<usize> {
        let turn = self.places[self.lca_position(from, to)].depth as usize;
        let (up, down) = (self.depth(from) - turn, self.depth(to) - turn);
        let ways = [(to, (up + down).checked_sub(steps)?), (from, steps)];
        let (end, steps) = ways[usize::from(steps <= up)];
        self.ancestor(end, steps)
    }

    /// Returns the vertices from `from` to `to`, both included, as O(log n) parts in travel order.
    #[track_caller]
    pub fn path(&self, from: usize, to: usize) -> Vec<PathPart> {
        self.parts(from, to, true)
    }

    /// As [`path`](Self::path), without the lowest common ancestor. Use it when the value of each
    /// edge is kept at its lower end.
    #[track_caller]
    pub fn edge_path(&self, from: usize, to: usize) -> Vec<PathPart> {
        self.parts(from, to, false)
    }

    #[track_caller]
    fn parts(&self, from: usize, to: usize, with_lca: bool) -> Vec<PathPart> {
        // The ends of the parts on each side, from the far end towards the turn. Lighter subtrees
        // are at most half as large, so a side has at most 32 parts.
        let (mut sides, mut counts) = ([[(0, 0); 33]; 2], [0; 2]);
        let mut ends = [self.positions[from], self.positions[to]];
        let turn = self.lca_position(from, to) as u32;
        // The sides climb in step, so that their waits for memory overlap.
        while ends.iter().any(|&end| self.places[end as usize].top > turn) {
            for side in 0..2 {
                let Place { top, above, .. } = self.places[ends[side] as usize];
                sides[side][counts[side]] = (top, ends[side] + 1);
                counts[side] += usize::from(top > turn);
                ends[side] = if top > turn { above } else { ends[side] };
            }
        }
        let (side, first) = (usize::from(ends[0] <= ends[1]), turn + u32::from(!with_lca));
        sides[side][counts[side]] = (first, ends[side] + 1);
        counts[side] += usize::from(first <= ends[side]);
        let part = |upward| {
            move |&(start, end): &(u32, u32)| PathPart {
                positions: start as usize..end as usize,
                upward,
            }
        };
        let downwards = sides[1][..counts[1]].iter().rev().map(part(false));
        sides[0][..counts[0]].iter().map(part(true)).chain(downwards).collect()
    }
}
