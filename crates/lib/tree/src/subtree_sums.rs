//! Sums of subtrees, and additions to them, in a forest whose edges come and go.
//!
//! Verified by `library-checker/dynamic_tree_subtree_add_subtree_sum`.
//!
//! ```
//! let mut forest = algo_tree::DynamicSubtreeSums::from_edges(vec![1, 10, 100], [(0, 1)]);
//! assert!(forest.link(1, 2));
//! forest.add_to_subtree(1, 0, 1000);
//! forest.add(0, 4);
//! assert_eq!(forest.subtree_sum(1, 2), 1015);
//! assert!(forest.cut(1, 0) && !forest.same(0, 2));
//! ```

use crate::peel::peel_leaves;
use crate::splay_paths::{EMPTY, Node, SplayPaths, Summary};
use std::cell::RefCell;
use std::num::Wrapping;

/// The sums of a node are those of all below it, in its splay tree or hanging from that.
#[derive(Clone, Copy, Debug, Default)]
struct Sums {
    /// What was added to this node and all below it, beyond what was added to its parent.
    added: Wrapping<i64>,
    /// The node's value and the totals that hang from it, and how many vertices that is.
    own: Wrapping<i64>,
    own_count: u32,
    /// The same with its children, and with `added`.
    total: Wrapping<i64>,
    count: u32,
}

impl Sums {
    #[inline]
    fn times_count(&self, amount: Wrapping<i64>) -> Wrapping<i64> {
        amount * Wrapping(i64::from(self.count))
    }

    #[inline]
    fn add_to_all(&mut self, amount: Wrapping<i64>) {
        self.added += amount;
        self.total += self.times_count(amount);
    }
}

impl Summary for Sums {
    #[inline(always)]
    fn pull(nodes: &mut [Node<Self>], node: usize) {
        let [first, last] = nodes[node].children.map(|child| nodes[child as usize].summary);
        let sums = &mut nodes[node].summary;
        sums.count = first.count + sums.own_count + last.count;
        sums.total = first.total + sums.own + last.total + sums.times_count(sums.added);
    }

    #[inline(always)]
    fn rotated(nodes: &mut [Node<Self>], node: usize, parent: usize, inner: usize) {
        let between = nodes[node].summary.added;
        let outer = std::mem::replace(&mut nodes[parent].summary.added, -between);
        nodes[node].summary.added += outer;
        nodes[inner].summary.add_to_all(between);
    }

    #[inline(always)]
    fn exchanged(nodes: &mut [Node<Self>], node: usize, left: usize, joined: usize) {
        let [left, joined] = [left, joined].map(|tree| nodes[tree].summary);
        let sums = &mut nodes[node].summary;
        sums.own += left.total - joined.total;
        sums.own_count = sums.own_count + left.count - joined.count;
        Self::pull(nodes, node);
    }
}

/// An unrooted forest with an `i64` on each vertex, as a link-cut tree. For sums it is several times
/// quicker than an [`EulerTourTree`](crate::EulerTourTree), which takes any monoid and action.
///
/// Methods take amortised O(log n) unless they say otherwise, and panic on a vertex that does not
/// exist. A subtree is named by its top vertex and the neighbour that counts as its parent; they
/// panic if that is no edge. A sum that is asked for must fit `i64`.
#[doc(alias = "link-cut tree with subtree sums")]
#[doc(alias = "dynamic tree")]
#[doc(alias = "링크 컷 트리")]
#[derive(Clone, Debug)]
pub struct DynamicSubtreeSums {
    /// A read splays too.
    paths: RefCell<SplayPaths<Sums>>,
}

impl DynamicSubtreeSums {
    /// Makes a vertex for each of `values`, joined by `edges`, in O(n).
    ///
    /// # Panics
    /// If `edges` are not a forest on those vertices.
    #[track_caller]
    pub fn from_edges(values: Vec<i64>, edges: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let edges = peel_leaves(values.len(), edges);
        let single = |own| Sums { added: Wrapping(0), own, own_count: 1, total: own, count: 1 };
        let singles = values.into_iter().map(Wrapping).map(single);
        let mut paths = SplayPaths::new(Sums::default(), singles);
        for (parent, child) in edges {
            paths.hang(parent as usize + 1, child as usize + 1);
        }
        Self { paths: paths.into() }
    }

    /// Counts the vertices, in O(1).
    pub fn len(&self) -> usize {
        self.paths.borrow().nodes.len() - 1
    }

    /// Returns whether there are no vertices, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns whether `u` and `v` are in one tree.
    #[track_caller]
    pub fn same(&self, u: usize, v: usize) -> bool {
        self.paths.borrow_mut().expose_path(u, v)
    }

    /// Adds an edge and returns `true`, unless `u` and `v` are already connected.
    #[track_caller]
    pub fn link(&mut self, u: usize, v: usize) -> bool {
        let apart = !self.same(u, v);
        if apart {
            self.paths.get_mut().hang(v + 1, u + 1);
        }
        apart
    }

    /// Removes the edge between `u` and `v`. Returns whether there was one.
    #[track_caller]
    pub fn cut(&mut self, u: usize, v: usize) -> bool {
        self.paths.get_mut().unhang(u, v).is_some()
    }

    /// Adds `amount` to the value of `vertex`.
    #[track_caller]
    pub fn add(&mut self, vertex: usize, amount: i64) {
        let paths = self.paths.get_mut();
        let node = paths.node_of(vertex);
        paths.expose(node);
        paths.sums(node).own += amount;
        paths.sums(node).total += amount;
    }

    /// Adds `amount` to each value in the subtree of `vertex`.
    #[track_caller]
    pub fn add_to_subtree(&mut self, vertex: usize, parent: usize, amount: i64) {
        let paths = self.paths.get_mut();
        let (upper, lower) = paths.unhang(vertex, parent).expect("there is no such edge");
        paths.sums(vertex + 1).add_to_all(Wrapping(amount));
        paths.hang(upper, lower);
    }

    /// Returns the sum over the subtree of `vertex`.
    #[track_caller]
    pub fn subtree_sum(&self, vertex: usize, parent: usize) -> i64 {
        let mut paths = self.paths.borrow_mut();
        let (upper, lower) = paths.unhang(vertex, parent).expect("there is no such edge");
        let sum = paths.sums(vertex + 1).total;
        paths.hang(upper, lower);
        sum.0
    }
}

impl SplayPaths<Sums> {
    fn sums(&mut self, node: usize) -> &mut Sums {
        &mut self.nodes[node].summary
    }

    /// Joins two nodes that are each above all others of their trees; `lower` is first on its path.
    fn hang(&mut self, upper: usize, lower: usize) {
        let inherited = self.sums(upper).added;
        self.sums(lower).add_to_all(-inherited);
        self.nodes[lower].parent = upper as u32;
        Sums::exchanged(&mut self.nodes, upper, lower, EMPTY);
    }

    /// Removes an edge, and returns the nodes that `hang` would join again.
    #[track_caller]
    fn unhang(&mut self, u: usize, v: usize) -> Option<(usize, usize)> {
        let (upper, lower) = self.expose_edge(u, v)?;
        Sums::exchanged(&mut self.nodes, upper, EMPTY, lower);
        self.nodes[lower].parent = 0;
        let inherited = self.sums(upper).added;
        self.sums(lower).add_to_all(inherited);
        Some((upper, lower))
    }
}
