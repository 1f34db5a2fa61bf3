//! Folds along paths in a forest whose edges come and go.
//!
//! Verified by `library-checker/dynamic_tree_vertex_add_path_sum`.
//!
//! ```
//! use algo_algebra::Sum;
//!
//! let mut forest = algo_tree::LinkCutTree::<Sum<u32>>::from_vec(vec![1, 10, 100]);
//! assert!(forest.link(0, 1) && forest.link(1, 2));
//! assert_eq!(forest.fold(0, 2), Some(111));
//! assert!(forest.cut(1, 0));
//! assert_eq!(forest.fold(0, 2), None);
//! ```

use crate::peel::peel_leaves;
use algo_algebra::Monoid;

/// Vertex v is node v + 1, and node 0 is the empty tree, whose folds stay the identity.
const EMPTY: usize = 0;

/// The side of a node that is the root of its splay tree.
const NEITHER: u8 = 2;

#[derive(Clone, Debug)]
struct Node<V> {
    /// The parent in the splay tree, or for its root the parent of the whole path.
    parent: u32,
    children: [u32; 2],
    /// Which of its parent's children this is.
    side: u8,
    /// Whether the parent reads this subtree backwards. Reversals are never pushed down: a
    /// rotation only has to keep them relative to the new parents.
    reversed: bool,
    value: V,
    /// The fold of the splay subtree, from child 0 to child 1 and the other way.
    folds: [V; 2],
}

impl<V> Node<V> {
    /// The fold of the splay subtree as its parent reads it, or else `backwards`.
    #[inline]
    fn fold(&self, backwards: bool) -> &V {
        &self.folds[usize::from(self.reversed ^ backwards)]
    }
}

/// An unrooted forest with a value on each vertex. The monoid need not commute.
///
/// Methods take amortised O(log n) unless they say otherwise, and panic on a vertex that does not
/// exist.
#[doc(alias = "LCT")]
#[doc(alias = "링크 컷 트리")]
#[derive(Clone, Debug)]
pub struct LinkCutTree<M: Monoid> {
    nodes: Vec<Node<M::Value>>,
}

impl<M: Monoid> LinkCutTree<M> {
    /// Makes a vertex for each of `values`, and no edge, in O(n).
    pub fn from_vec(values: Vec<M::Value>) -> Self {
        let single = |value: M::Value| {
            let folds = [value.clone(), value.clone()];
            Node { parent: 0, children: [0; 2], side: NEITHER, reversed: false, value, folds }
        };
        Self { nodes: [M::identity()].into_iter().chain(values).map(single).collect() }
    }

    /// Makes a vertex for each of `values`, joined by `edges`, in O(n).
    ///
    /// # Panics
    /// If `edges` are not a forest on those vertices.
    ///
    /// ```
    /// use algo_algebra::Sum;
    ///
    /// let mut forest = algo_tree::LinkCutTree::<Sum<u32>>::with_edges(vec![1, 2, 4], [(2, 0)]);
    /// assert_eq!((forest.fold(0, 2), forest.fold(0, 1)), (Some(5), None));
    /// ```
    #[track_caller]
    pub fn with_edges(
        values: Vec<M::Value>,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Self {
        let mut forest = Self::from_vec(values);
        for (parent, child) in peel_leaves(forest.len(), edges) {
            forest.nodes[child as usize + 1].parent = parent + 1;
        }
        forest
    }

    /// Counts the values, in O(1).
    pub fn len(&self) -> usize {
        self.nodes.len() - 1
    }

    /// Returns whether there are no values, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the value of `vertex`, in O(1).
    #[track_caller]
    pub fn get(&self, vertex: usize) -> M::Value {
        self.nodes[self.node_of(vertex)].value.clone()
    }

    /// Replaces the value of `vertex`.
    #[track_caller]
    pub fn set(&mut self, vertex: usize, value: M::Value) {
        let node = self.node_of(vertex);
        self.splay(node);
        self.nodes[node].value = value;
        Self::pull(&mut self.nodes, node);
    }

    /// Adds an edge and returns `true`, unless `u` and `v` are already connected.
    #[track_caller]
    pub fn link(&mut self, u: usize, v: usize) -> bool {
        let apart = !self.connected(u, v);
        if apart {
            self.nodes[u + 1].parent = v as u32 + 1;
        }
        apart
    }

    /// Removes the edge between `u` and `v`. Returns whether there was one.
    #[track_caller]
    pub fn cut(&mut self, u: usize, v: usize) -> bool {
        let (u, v) = (self.node_of(u), self.node_of(v));
        self.expose(u);
        self.splay(v);
        // Now v is either the top of a path that hangs from u, or just before u, which is last.
        let Node { parent, children, reversed, .. } = self.nodes[v];
        let [before, after] =
            [reversed, !reversed].map(|side| children[usize::from(side)] as usize);
        let is_child = parent as usize == u && before == EMPTY;
        let is_parent = after == u && self.nodes[u].children == [0; 2];
        if is_child {
            self.nodes[v].parent = 0;
        } else if is_parent {
            self.replace_after(v, EMPTY);
            self.nodes[u].parent = 0;
        }
        Self::pull(&mut self.nodes, v);
        is_child || is_parent
    }

    /// Returns whether `u` and `v` are in one tree.
    #[track_caller]
    pub fn connected(&mut self, u: usize, v: usize) -> bool {
        // This leaves u as the root of its tree, and the path from the root to v in v's splay tree.
        let (u, v) = (self.node_of(u), self.node_of(v));
        self.expose(u);
        self.nodes[u].reversed ^= true;
        self.expose(v);
        u == v || self.nodes[u].parent as usize != EMPTY
    }

    /// Returns the fold of the values from `from` to `to`, both included, if they are connected.
    #[track_caller]
    pub fn fold(&mut self, from: usize, to: usize) -> Option<M::Value> {
        self.connected(from, to).then(|| self.nodes[to + 1].fold(false).clone())
    }

    #[track_caller]
    fn node_of(&self, vertex: usize) -> usize {
        let n = self.nodes.len() - 1;
        assert!(vertex < n, "vertex {vertex} is not within 0..{n}");
        vertex + 1
    }

    /// Makes `node` the root of a splay tree that holds just the path from its tree's root to it.
    fn expose(&mut self, node: usize) {
        let (mut above, mut below) = (node, EMPTY);
        while above != EMPTY {
            self.splay(above);
            self.replace_after(above, below);
            (above, below) = (self.nodes[above].parent as usize, above);
        }
        // This lifts `node` past each root from above, and so pulls their folds.
        self.splay(node);
        Self::pull(&mut self.nodes, node);
    }

    /// Cuts off what follows the root of a splay tree on its path, and puts `below` there.
    #[inline]
    fn replace_after(&mut self, root: usize, below: usize) {
        let reversed = self.nodes[root].reversed;
        let side = u8::from(!reversed);
        let old =
            std::mem::replace(&mut self.nodes[root].children[usize::from(side)], below as u32);
        for (node, side) in [(old as usize, NEITHER), (below, side)] {
            self.nodes[node].side = side;
            self.nodes[node].reversed ^= reversed;
        }
    }

    /// Lifts `node` to the root of its splay tree. Its own folds are left for the caller to pull.
    #[inline]
    fn splay(&mut self, node: usize) {
        let forest = &mut self.nodes[..];
        while forest[node].side != NEITHER {
            let parent = forest[node].parent as usize;
            let Node { side, reversed, .. } = forest[parent];
            if side != NEITHER {
                let in_line = forest[node].side ^ u8::from(reversed) == side;
                Self::rotate(forest, if in_line { parent } else { node });
            }
            Self::rotate(forest, node);
        }
    }

    /// Lifts `node` above its parent.
    #[inline(always)]
    fn rotate(nodes: &mut [Node<M::Value>], node: usize) {
        let Node { parent, side, reversed, .. } = nodes[node];
        let Node { parent: above, side: above_side, reversed: above_reversed, .. } =
            nodes[parent as usize];
        let inner_side = side ^ u8::from(!reversed);
        let inner =
            std::mem::replace(&mut nodes[node].children[usize::from(inner_side % 2)], parent);
        nodes[parent as usize].children[usize::from(side % 2)] = inner;
        if above_side != NEITHER {
            nodes[above as usize].children[usize::from(above_side % 2)] = node as u32;
        }
        let mut hang = |node: usize, parent: u32, side: u8, reversed: bool| {
            let node = &mut nodes[node];
            (node.parent, node.side, node.reversed) = (parent, side, node.reversed ^ reversed);
        };
        hang(inner as usize, parent, side, reversed);
        hang(node, above, above_side, above_reversed);
        hang(parent as usize, node as u32, inner_side, above_reversed ^ reversed);
        Self::pull(nodes, parent as usize);
    }

    #[inline(always)]
    fn pull(nodes: &mut [Node<M::Value>], node: usize) {
        let Node { children, value, .. } = &nodes[node];
        let (first, last) = (&nodes[children[0] as usize], &nodes[children[1] as usize]);
        let forwards = M::combine(&M::combine(first.fold(false), value), last.fold(false));
        let backwards = M::combine(&M::combine(last.fold(true), value), first.fold(true));
        nodes[node].folds = [forwards, backwards];
    }
}

impl<M: Monoid> From<Vec<M::Value>> for LinkCutTree<M> {
    fn from(values: Vec<M::Value>) -> Self {
        Self::from_vec(values)
    }
}

impl<M: Monoid> FromIterator<M::Value> for LinkCutTree<M> {
    fn from_iter<I: IntoIterator<Item = M::Value>>(values: I) -> Self {
        Self::from_vec(values.into_iter().collect())
    }
}
