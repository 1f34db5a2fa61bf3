//! A rooted tree, cut into heavy paths: ancestors, and paths and subtrees as ranges.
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

use crate::top_down::top_down;
use algo_graph::Graph;
use std::ops::Range;

/// A stretch of a path whose vertices have consecutive positions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PathPart {
    /// The positions, of which the first is nearest to the root. Never empty.
    pub positions: Range<usize>,
    /// Whether the path runs towards the root here, and so meets the positions last first.
    pub upward: bool,
}

/// Where a vertex stands on its heavy path.
#[derive(Clone, Copy, Debug, Default)]
struct Place {
    position: u32,
    /// The position of the path's top.
    top: u32,
    /// The parent of the path's top.
    above: u32,
    depth: u32,
}

/// A fixed rooted tree. Each vertex has a *position* in a preorder that visits the largest child first.
///
/// Methods take O(1) unless they say otherwise, and panic on a vertex that does not exist.
#[derive(Clone, Debug)]
pub struct Tree {
    places: Vec<Place>,
    sizes: Vec<u32>,
    /// The vertex at each position.
    vertices: Vec<u32>,
}

impl Tree {
    /// Hangs `graph` from `root`, in O(n).
    ///
    /// # Panics
    /// If `graph` is not an undirected tree that holds `root`.
    pub fn new<W: Copy>(graph: &Graph<W>, root: usize) -> Self {
        let edges = top_down(graph, root);
        Self::build(root, edges.iter().map(|edge| (edge.from, edge.to)))
    }

    /// Makes the tree with root 0 in which vertex i + 1 has the parent `parents[i]`, in O(n).
    ///
    /// # Panics
    /// If that is not a tree.
    pub fn from_parents(parents: &[usize]) -> Self {
        let edges = parents.iter().enumerate().map(|(i, &parent)| (parent, i + 1));
        if edges.clone().all(|(parent, child)| parent < child) {
            return Self::build(0, edges);
        }
        Self::new(&Graph::undirected(parents.len() + 1, edges), 0)
    }

    /// Takes each `(parent, child)` after the edge that leads to the parent.
    fn build(
        root: usize,
        edges: impl DoubleEndedIterator<Item = (usize, usize)> + ExactSizeIterator + Clone,
    ) -> Self {
        let n = edges.len() + 1;
        // The size of each vertex's largest child, until that child is placed.
        let (mut sizes, mut largest) = (vec![1u32; n], vec![0u32; n]);
        for (parent, child) in edges.clone().rev() {
            sizes[parent] += sizes[child];
            largest[parent] = largest[parent].max(sizes[child]);
        }
        let (mut places, mut vertices) = (vec![Place::default(); n], vec![root as u32; n]);
        // The other children fill a subtree's positions from the end.
        let mut unfilled = sizes.clone();
        for (parent, child) in edges {
            let mut place = places[parent];
            place.depth += 1;
            if sizes[child] == largest[parent] {
                largest[parent] = 0;
                place.position += 1;
            } else {
                unfilled[parent] -= sizes[child];
                place.position += unfilled[parent];
                (place.top, place.above) = (place.position, parent as u32);
            }
            places[child] = place;
            vertices[place.position as usize] = child as u32;
        }
        Self { places, sizes, vertices }
    }

    /// Returns the parent of `vertex`, unless it is the root.
    pub fn parent(&self, vertex: usize) -> Option<usize> {
        self.ancestor(vertex, 1)
    }

    /// Counts the edges from the root to `vertex`.
    #[inline]
    pub fn depth(&self, vertex: usize) -> usize {
        self.places[vertex].depth as usize
    }

    /// Returns the position of `vertex`.
    #[inline]
    pub fn position(&self, vertex: usize) -> usize {
        self.places[vertex].position as usize
    }

    /// Returns the positions of `vertex` and all below it.
    #[inline]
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
    pub fn arrange<T: Clone>(&self, values: &[T]) -> Vec<T> {
        assert_eq!(values.len(), self.vertices.len(), "each vertex needs one value");
        self.preorder().map(|vertex| values[vertex].clone()).collect()
    }

    /// Returns the lowest common ancestor of `u` and `v`, in O(log n).
    #[inline]
    pub fn lca(&self, mut u: usize, mut v: usize) -> usize {
        loop {
            let (a, b) = (&self.places[u], &self.places[v]);
            if a.top == b.top {
                return if a.position < b.position { u } else { v };
            }
            (u, v) = if a.top > b.top { (a.above as usize, v) } else { (u, b.above as usize) };
        }
    }

    /// Counts the edges between `u` and `v`, in O(log n).
    pub fn distance(&self, u: usize, v: usize) -> usize {
        self.depth(u) + self.depth(v) - 2 * self.depth(self.lca(u, v))
    }

    /// Returns the vertex `steps` edges above `vertex`, if it is that deep, in O(log n).
    pub fn ancestor(&self, vertex: usize, steps: usize) -> Option<usize> {
        let depth = self.depth(vertex).checked_sub(steps)? as u32;
        let mut place = &self.places[vertex];
        while place.depth - depth > place.position - place.top {
            place = &self.places[place.above as usize];
        }
        Some(self.vertices[(place.position - (place.depth - depth)) as usize] as usize)
    }

    /// Returns the vertex `steps` edges along the path from `from` to `to`, if the path is that
    /// long, in O(log n).
    pub fn jump(&self, from: usize, to: usize, steps: usize) -> Option<usize> {
        let turn = self.depth(self.lca(from, to));
        let (up, down) = (self.depth(from) - turn, self.depth(to) - turn);
        if steps <= up {
            return self.ancestor(from, steps);
        }
        self.ancestor(to, (up + down).checked_sub(steps)?)
    }

    /// Returns the vertices from `from` to `to`, both included, as O(log n) parts in travel order.
    pub fn path(&self, from: usize, to: usize) -> Vec<PathPart> {
        self.parts(from, to, true)
    }

    /// As [`path`](Self::path), without the lowest common ancestor. Use it when the value of each
    /// edge is kept at its lower end.
    pub fn edge_path(&self, from: usize, to: usize) -> Vec<PathPart> {
        self.parts(from, to, false)
    }

    fn parts(&self, from: usize, to: usize, with_lca: bool) -> Vec<PathPart> {
        let mut parts = Vec::with_capacity(16);
        let mut ups = 0;
        // Each new part is nearer to the turn than all before it.
        let mut add = |first: u32, last: u32, upward| {
            if first <= last {
                parts
                    .insert(ups, PathPart { positions: first as usize..last as usize + 1, upward });
                ups += usize::from(upward);
            }
        };
        let (mut a, mut b) = (&self.places[from], &self.places[to]);
        while a.top != b.top {
            let upward = a.top > b.top;
            let lower = if upward { &mut a } else { &mut b };
            add(lower.top, lower.position, upward);
            *lower = &self.places[lower.above as usize];
        }
        let (turn, last) = (a.position.min(b.position), a.position.max(b.position));
        add(turn + u32::from(!with_lca), last, a.position > b.position);
        parts
    }
}
