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

use algo_algebra::Monoid;

/// Vertex v is node v + 1, and node 0 is the empty tree, whose folds stay the identity.
const EMPTY: usize = 0;

#[derive(Clone, Debug)]
struct Node<V> {
    /// The parent in the splay tree, or for its root the parent of the whole path.
    parent: usize,
    children: [usize; 2],
    /// Whether the children are still to be reversed; this node itself already is.
    reversed: bool,
    value: V,
    /// The fold of the splay subtree, forwards and backwards.
    folds: [V; 2],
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
            Node { parent: EMPTY, children: [EMPTY; 2], reversed: false, value, folds }
        };
        Self { nodes: [M::identity()].into_iter().chain(values).map(single).collect() }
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
        self.pull(node);
    }

    /// Adds an edge and returns `true`, unless `u` and `v` are already connected.
    #[track_caller]
    pub fn link(&mut self, u: usize, v: usize) -> bool {
        let apart = !self.connected(u, v);
        if apart {
            self.nodes[u + 1].parent = v + 1;
        }
        apart
    }

    /// Removes the edge between `u` and `v`. Returns whether there was one.
    #[track_caller]
    pub fn cut(&mut self, u: usize, v: usize) -> bool {
        let (connected, u, v) = (self.connected(u, v), u + 1, v + 1);
        let adjacent =
            connected && self.nodes[v].children[0] == u && self.nodes[u].children == [EMPTY; 2];
        if adjacent {
            (self.nodes[v].children[0], self.nodes[u].parent) = (EMPTY, EMPTY);
            self.pull(v);
        }
        adjacent
    }

    /// Returns whether `u` and `v` are in one tree.
    #[track_caller]
    pub fn connected(&mut self, u: usize, v: usize) -> bool {
        // This leaves u as the root of its tree, and the path from the root to v in v's splay tree.
        let (u, v) = (self.node_of(u), self.node_of(v));
        self.expose(u);
        self.flip(u);
        self.expose(v);
        u == v || self.nodes[u].parent != EMPTY
    }

    /// Returns the fold of the values from `from` to `to`, both included, if they are connected.
    #[track_caller]
    pub fn fold(&mut self, from: usize, to: usize) -> Option<M::Value> {
        self.connected(from, to).then(|| self.nodes[to + 1].folds[0].clone())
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
            self.nodes[above].children[1] = below;
            (above, below) = (self.nodes[above].parent, above);
        }
        // This lifts `node` past each root from above, and so pulls their folds.
        self.splay(node);
        self.pull(node);
    }

    /// Returns the parent of `node` in its splay tree.
    fn splay_parent(&self, node: usize) -> Option<usize> {
        let parent = self.nodes[node].parent;
        self.nodes[parent].children.contains(&node).then_some(parent)
    }

    fn side(&self, node: usize) -> usize {
        usize::from(self.nodes[self.nodes[node].parent].children[1] == node)
    }

    /// Lifts `node` to the root of its splay tree. Its own folds are left for the caller to pull.
    fn splay(&mut self, node: usize) {
        // Reversals that wait further up may go on waiting: a rotation looks the same in a mirror.
        self.push(node);
        while let Some(parent) = self.splay_parent(node) {
            let grandparent = self.splay_parent(parent);
            grandparent.into_iter().chain([parent, node]).for_each(|above| self.push(above));
            if grandparent.is_some() {
                self.rotate(if self.side(node) == self.side(parent) { parent } else { node });
            }
            self.rotate(node);
        }
    }

    /// Lifts `node` above its parent.
    fn rotate(&mut self, node: usize) {
        let (parent, side) = (self.nodes[node].parent, self.side(node));
        if let Some(grandparent) = self.splay_parent(parent) {
            let parent_side = self.side(parent);
            self.nodes[grandparent].children[parent_side] = node;
        }
        let inner = std::mem::replace(&mut self.nodes[node].children[1 - side], parent);
        self.nodes[parent].children[side] = inner;
        self.nodes[inner].parent = parent;
        self.nodes[node].parent = std::mem::replace(&mut self.nodes[parent].parent, node);
        self.pull(parent);
    }

    fn flip(&mut self, node: usize) {
        let node = &mut self.nodes[node];
        node.children.swap(0, 1);
        node.folds.swap(0, 1);
        node.reversed ^= true;
    }

    fn push(&mut self, node: usize) {
        if std::mem::take(&mut self.nodes[node].reversed) {
            self.nodes[node].children.into_iter().for_each(|child| self.flip(child));
        }
    }

    fn pull(&mut self, node: usize) {
        let Node { children, value, .. } = &self.nodes[node];
        self.nodes[node].folds = [0, 1].map(|way| {
            let [first, last] = [way, 1 - way].map(|side| &self.nodes[children[side]].folds[way]);
            M::combine(&M::combine(first, value), last)
        });
    }
}

impl<M: Monoid> FromIterator<M::Value> for LinkCutTree<M> {
    fn from_iter<I: IntoIterator<Item = M::Value>>(values: I) -> Self {
        Self::from_vec(values.into_iter().collect())
    }
}
