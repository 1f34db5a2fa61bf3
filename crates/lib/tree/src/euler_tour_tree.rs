//! Folds and updates of subtrees in a forest whose edges come and go.
//!
//! ```
//! use algo_algebra::{Add, Sum};
//!
//! let mut forest = algo_tree::EulerTourTree::<Sum<u32>, Add<u32>>::from_vec(vec![1, 10, 100]);
//! assert!(forest.link(0, 1) && forest.link(1, 2));
//! forest.apply_subtree(1, 0, 1000);
//! assert_eq!(forest.fold_subtree(1, 2), 1011);
//! assert!(forest.cut(1, 0) && !forest.same(0, 2));
//! assert_eq!(forest.fold_tree(2), 2110);
//! ```

use crate::splay_paths::{EMPTY, Node, SplayPaths, Summary};
use algo_algebra::{Action, Commutative, InOrder, NoAction};
use algo_structures::HashTable;
use std::cell::RefCell;
use std::fmt;

/// A place on a tour. Vertex v is node v + 1, and an edge is two nodes, one each way.
#[derive(Clone)]
struct Stop<M: Commutative, A: Action<M>> {
    is_vertex: bool,
    /// The vertices in its splay subtree.
    count: u32,
    value: M::Value,
    fold: M::Value,
    /// The map that this node has had and its children have not.
    pending: Option<A::Map>,
}

impl<M: Commutative, A: Action<M>> Stop<M, A> {
    fn new(is_vertex: bool, value: M::Value) -> Self {
        Self { is_vertex, count: is_vertex.into(), fold: value.clone(), value, pending: None }
    }

    fn apply(&mut self, map: &A::Map) {
        if self.count > 0 {
            if self.is_vertex {
                self.value = A::apply(map, &self.value, 1);
            }
            self.fold = A::apply(map, &self.fold, self.count as usize);
            let composed = |earlier| A::compose(InOrder { earlier, later: map });
            self.pending = Some(self.pending.as_ref().map_or_else(|| map.clone(), composed));
        }
    }
}

impl<M: Commutative, A: Action<M>> Summary for Stop<M, A> {
    fn pull(nodes: &mut [Node<Self>], node: usize) {
        let [left, right] = nodes[node].children.map(|child| &nodes[child as usize].summary);
        let own = &nodes[node].summary;
        let count = left.count + u32::from(own.is_vertex) + right.count;
        let fold = M::combine(&M::combine(&left.fold, &own.value), &right.fold);
        (nodes[node].summary.count, nodes[node].summary.fold) = (count, fold);
    }
}

/// An unrooted forest with a value on each vertex, kept as Euler tours in splay trees.
///
/// Methods take amortised O(log n), and panic on a vertex that does not exist. A subtree is named
/// by its top vertex and the neighbour that counts as its parent; they panic if that is no edge.
#[doc(alias = "ETT")]
#[doc(alias = "dynamic tree")]
#[doc(alias = "오일러 투어 트리")]
#[derive(Clone)]
pub struct EulerTourTree<M: Commutative, A: Action<M> = NoAction> {
    vertex_count: usize,
    /// A read splays too.
    tours: RefCell<Tours<M, A>>,
    /// For each edge from its lesser end, its node; the next is for the way back.
    edges: HashTable<(usize, usize), usize>,
    unused: Vec<usize>,
}

impl<M: Commutative, A: Action<M>> EulerTourTree<M, A> {
    /// Makes `len` vertices that hold the identity, and no edge, in O(n).
    pub fn new(len: usize) -> Self {
        Self::from_vec(vec![M::identity(); len])
    }

    /// Makes a vertex for each of `values`, and no edge, in O(n).
    pub fn from_vec(values: Vec<M::Value>) -> Self {
        let (n, blank) = (values.len(), || Stop::new(false, M::identity()));
        let vertices = values.into_iter().map(|value| Stop::new(true, value));
        let trees = SplayPaths::new(blank(), vertices.chain((0..2 * n).map(|_| blank())));
        let unused = (0..n).rev().map(|edge| n + 1 + 2 * edge).collect();
        let tours = Tours { trees, path: Vec::new() }.into();
        Self { vertex_count: n, tours, edges: HashTable::new(), unused }
    }

    /// Counts the vertices, in O(1).
    pub fn len(&self) -> usize {
        self.vertex_count
    }

    /// Returns whether there are no vertices, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the value of `vertex`.
    #[track_caller]
    pub fn get(&self, vertex: usize) -> M::Value {
        self.tours.borrow_mut().splay(self.node_of(vertex)).value.clone()
    }

    /// Replaces the value of `vertex`.
    #[track_caller]
    pub fn set(&mut self, vertex: usize, value: M::Value) {
        let (node, tours) = (self.node_of(vertex), self.tours.get_mut());
        tours.splay(node).value = value;
        tours.trees.lift(node);
    }

    /// Returns whether `u` and `v` are in one tree.
    #[track_caller]
    pub fn same(&self, u: usize, v: usize) -> bool {
        let (u, v, mut tours) = (self.node_of(u), self.node_of(v), self.tours.borrow_mut());
        tours.splay(u);
        tours.splay(v);
        u == v || tours.trees.nodes[u].parent as usize != EMPTY
    }

    /// Adds an edge and returns `true`, unless `u` and `v` are already connected.
    #[track_caller]
    pub fn link(&mut self, u: usize, v: usize) -> bool {
        if self.same(u, v) {
            return false;
        }
        let (low, high) = (u.min(v) + 1, u.max(v) + 1);
        let edge = self.unused.pop().unwrap_or_default();
        self.edges.insert((low, high), edge);
        // The lesser end's tour makes a detour through the other's, which is turned to start there.
        let tours = self.tours.get_mut();
        let [before, after] = tours.detach(high);
        tours.trees.attach(high, [EMPTY, after]);
        let detour = tours.concat(high, before);
        let [before, after] = tours.detach(low);
        tours.trees.attach(low, [before, EMPTY]);
        tours.trees.attach(edge, [low, detour]);
        tours.trees.attach(edge + 1, [edge, after]);
        true
    }

    /// Removes the edge between `u` and `v`. Returns whether there was one.
    pub fn cut(&mut self, u: usize, v: usize) -> bool {
        let Some([down, up]) = self.arcs(u, v) else { return false };
        self.tours.get_mut().part(down, up);
        self.edges.remove(&(u.min(v) + 1, u.max(v) + 1));
        self.unused.push(down.min(up));
        true
    }

    /// Returns the fold over the whole tree that holds `vertex`.
    #[track_caller]
    pub fn fold_tree(&self, vertex: usize) -> M::Value {
        self.tours.borrow_mut().splay(self.node_of(vertex)).fold.clone()
    }

    /// Returns the fold over the subtree of `vertex`.
    #[track_caller]
    pub fn fold_subtree(&self, vertex: usize, parent: usize) -> M::Value {
        self.with_subtree(vertex, parent, |tour| tour.fold.clone())
    }

    /// Applies `map` to each value in the subtree of `vertex`.
    #[track_caller]
    pub fn apply_subtree(&mut self, vertex: usize, parent: usize, map: A::Map) {
        self.with_subtree(vertex, parent, |tour| tour.apply(&map));
    }

    #[track_caller]
    fn with_subtree<R>(
        &self,
        vertex: usize,
        parent: usize,
        work: impl FnOnce(&mut Stop<M, A>) -> R,
    ) -> R {
        let [down, up] = self.arcs(parent, vertex).expect("there is no such edge");
        let mut tours = self.tours.borrow_mut();
        let [inside, outside] = tours.part(down, up);
        let result = work(tours.stop(inside));
        tours.trees.attach(down, [outside, inside]);
        tours.trees.attach(up, [down, EMPTY]);
        result
    }

    /// Returns the nodes of the edge from `from` to `to` and back.
    fn arcs(&self, from: usize, to: usize) -> Option<[usize; 2]> {
        let edge = *self.edges.get(&(from.min(to) + 1, from.max(to) + 1))?;
        Some([edge + usize::from(from > to), edge + usize::from(from < to)])
    }

    #[track_caller]
    fn node_of(&self, vertex: usize) -> usize {
        assert!(vertex < self.len(), "vertex {vertex} is not within 0..{}", self.len());
        vertex + 1
    }
}

/// Tours, each a splay tree of stops.
#[derive(Clone)]
struct Tours<M: Commutative, A: Action<M>> {
    trees: SplayPaths<Stop<M, A>>,
    /// Room for the way up from a node.
    path: Vec<usize>,
}

impl<M: Commutative, A: Action<M>> Tours<M, A> {
    fn stop(&mut self, node: usize) -> &mut Stop<M, A> {
        &mut self.trees.nodes[node].summary
    }

    /// Takes an edge out of its tour, and returns the tours after `down` and after `up`.
    fn part(&mut self, down: usize, up: usize) -> [usize; 2] {
        let [before, after] = self.detach(down);
        self.concat(after, before);
        self.detach(up)
    }

    /// Takes a node out of its tour, and returns what was before and after it.
    fn detach(&mut self, node: usize) -> [usize; 2] {
        self.splay(node);
        self.trees.detach(node)
    }

    fn concat(&mut self, mut first: usize, second: usize) -> usize {
        if first == EMPTY || second == EMPTY {
            return first | second;
        }
        while let next @ 1.. = self.trees.nodes[first].children[1] {
            first = next as usize;
        }
        let [before, _] = self.detach(first);
        self.trees.attach(first, [before, second]);
        first
    }

    /// Makes a node the root of its tour, once the maps that wait above it are handed down.
    fn splay(&mut self, node: usize) -> &mut Stop<M, A> {
        let mut above = node;
        while above != EMPTY {
            self.path.push(above);
            above = self.trees.nodes[above].parent as usize;
        }
        while let Some(above) = self.path.pop() {
            if let Some(map) = self.stop(above).pending.take() {
                for child in self.trees.nodes[above].children {
                    self.stop(child as usize).apply(&map);
                }
            }
        }
        self.trees.lift(node);
        self.stop(node)
    }
}

/// Shows the values as a list, in O(n log n).
impl<M: Commutative, A: Action<M>> fmt::Debug for EulerTourTree<M, A>
where
    M::Value: fmt::Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries((0..self.len()).map(|vertex| self.get(vertex))).finish()
    }
}

impl<M: Commutative, A: Action<M>> From<Vec<M::Value>> for EulerTourTree<M, A> {
    fn from(values: Vec<M::Value>) -> Self {
        Self::from_vec(values)
    }
}

impl<M: Commutative, A: Action<M>> FromIterator<M::Value> for EulerTourTree<M, A> {
    fn from_iter<I: IntoIterator<Item = M::Value>>(values: I) -> Self {
        Self::from_vec(values.into_iter().collect())
    }
}
