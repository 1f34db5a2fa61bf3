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
use crate::splay_paths::{Node, SplayPaths, Summary};
use algo_algebra::Monoid;
use std::cell::RefCell;
use std::fmt;

#[derive(Clone)]
struct Folds<M: Monoid> {
    value: M::Value,
    /// The fold of the splay subtree, from child 0 to child 1 and the other way.
    both_ways: [M::Value; 2],
}

/// The fold of a splay subtree as its parent reads it, or else `backwards`.
#[inline]
fn fold_of<M: Monoid>(node: &Node<Folds<M>>, backwards: bool) -> &M::Value {
    &node.summary.both_ways[usize::from(node.reversed ^ backwards)]
}

impl<M: Monoid> Summary for Folds<M> {
    #[inline(always)]
    fn pull(nodes: &mut [Node<Self>], node: usize) {
        let [first, last] = nodes[node].children.map(|child| &nodes[child as usize]);
        let value = &nodes[node].summary.value;
        let forwards = M::combine(&M::combine(fold_of(first, false), value), fold_of(last, false));
        let backwards = M::combine(&M::combine(fold_of(last, true), value), fold_of(first, true));
        nodes[node].summary.both_ways = [forwards, backwards];
    }
}

/// An unrooted forest with a value on each vertex. The monoid need not commute.
///
/// Methods take amortised O(log n) unless they say otherwise, and panic on a vertex that does not
/// exist.
#[doc(alias = "LCT")]
#[doc(alias = "링크 컷 트리")]
#[derive(Clone)]
pub struct LinkCutTree<M: Monoid> {
    /// A read splays too.
    paths: RefCell<SplayPaths<Folds<M>>>,
}

impl<M: Monoid> LinkCutTree<M> {
    /// Makes `len` vertices that hold the identity, and no edge, in O(n).
    pub fn new(len: usize) -> Self {
        Self::from_vec(vec![M::identity(); len])
    }

    /// Makes a vertex for each of `values`, and no edge, in O(n).
    pub fn from_vec(values: Vec<M::Value>) -> Self {
        let single = |value: M::Value| Folds { both_ways: [value.clone(), value.clone()], value };
        let paths = SplayPaths::new(single(M::identity()), values.into_iter().map(single));
        Self { paths: paths.into() }
    }

    /// Makes a vertex for each of `values`, joined by `edges`, in O(n).
    ///
    /// # Panics
    /// If `edges` are not a forest on those vertices.
    ///
    /// ```
    /// use algo_algebra::Sum;
    ///
    /// let forest = algo_tree::LinkCutTree::<Sum<u32>>::from_edges(vec![1, 2, 4], [(2, 0)]);
    /// assert_eq!((forest.fold(0, 2), forest.fold(0, 1)), (Some(5), None));
    /// ```
    #[track_caller]
    pub fn from_edges(
        values: Vec<M::Value>,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Self {
        let mut forest = Self::from_vec(values);
        for (parent, child) in peel_leaves(forest.len(), edges) {
            forest.paths.get_mut().nodes[child as usize + 1].parent = parent + 1;
        }
        forest
    }

    /// Counts the values, in O(1).
    pub fn len(&self) -> usize {
        self.paths.borrow().nodes.len() - 1
    }

    /// Returns whether there are no values, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the value of `vertex`, in O(1).
    #[track_caller]
    pub fn get(&self, vertex: usize) -> M::Value {
        let paths = self.paths.borrow();
        paths.nodes[paths.node_of(vertex)].summary.value.clone()
    }

    /// Replaces the value of `vertex`.
    #[track_caller]
    pub fn set(&mut self, vertex: usize, value: M::Value) {
        let paths = self.paths.get_mut();
        let node = paths.node_of(vertex);
        paths.nodes[node].summary.value = value;
        paths.lift(node);
    }

    /// Adds an edge and returns `true`, unless `u` and `v` are already connected.
    #[track_caller]
    pub fn link(&mut self, u: usize, v: usize) -> bool {
        let apart = !self.same(u, v);
        if apart {
            self.paths.get_mut().nodes[u + 1].parent = v as u32 + 1;
        }
        apart
    }

    /// Removes the edge between `u` and `v`. Returns whether there was one.
    #[track_caller]
    pub fn cut(&mut self, u: usize, v: usize) -> bool {
        let paths = self.paths.get_mut();
        paths.expose_edge(u, v).map(|(_, lower)| paths.nodes[lower].parent = 0).is_some()
    }

    /// Returns whether `u` and `v` are in one tree.
    #[track_caller]
    pub fn same(&self, u: usize, v: usize) -> bool {
        self.paths.borrow_mut().expose_path(u, v)
    }

    /// Returns the fold of the values from `from` to `to`, both included, if they are connected.
    #[track_caller]
    pub fn fold(&self, from: usize, to: usize) -> Option<M::Value> {
        self.same(from, to).then(|| fold_of(&self.paths.borrow().nodes[to + 1], false).clone())
    }
}

/// Shows the values as a list, in O(n).
impl<M: Monoid> fmt::Debug for LinkCutTree<M>
where
    M::Value: fmt::Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries((0..self.len()).map(|vertex| self.get(vertex))).finish()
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
