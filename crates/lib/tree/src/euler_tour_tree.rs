//! Folds and updates of subtrees in a forest whose edges come and go.
//!
//! ```
//! use algo_algebra::{Add, Sum};
//!
//! let mut forest = algo_tree::EulerTourTree::<Sum<u32>, Add<u32>>::from_vec(vec![1, 10, 100]);
//! assert!(forest.link(0, 1) && forest.link(1, 2));
//! forest.apply_subtree(1, 0, 1000);
//! assert_eq!(forest.fold_subtree(1, 2), 1011);
//! assert!(forest.cut(1, 0) && !forest.connected(0, 2));
//! assert_eq!(forest.fold_tree(2), 2110);
//! ```

use algo_algebra::{Action, Commutative, NoAction};
use algo_structures::HashTable;

/// Node 0 is the empty tree, and vertex v is node v + 1. An edge is two nodes, one each way.
const EMPTY: u32 = 0;

#[derive(Clone, Debug)]
struct Node<V, F> {
    parent: u32,
    children: [u32; 2],
    /// The vertices in its splay subtree.
    count: u32,
    value: V,
    fold: V,
    /// The map that this node has had and its children have not.
    pending: Option<F>,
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
    vertex_count: u32,
    nodes: Vec<Node<M::Value, A::Value>>,
    /// For each edge from its lesser end, its node; the next is for the way back.
    edges: HashTable<(u32, u32), u32>,
    unused: Vec<u32>,
    path: Vec<u32>,
}

impl<M: Commutative, A: Action<M>> EulerTourTree<M, A> {
    /// Makes a vertex for each of `values`, and no edge, in O(n).
    pub fn from_vec(values: Vec<M::Value>) -> Self {
        let n = values.len() as u32;
        let single = |count: u32, value: M::Value| Node {
            parent: EMPTY,
            children: [EMPTY; 2],
            count,
            fold: value.clone(),
            value,
            pending: None,
        };
        let mut nodes = vec![single(0, M::identity())];
        nodes.extend(values.into_iter().map(|value| single(1, value)));
        nodes.resize(3 * n as usize + 1, single(0, M::identity()));
        let unused = (0..n).rev().map(|edge| n + 1 + 2 * edge).collect();
        Self { vertex_count: n, nodes, edges: HashTable::new(), unused, path: Vec::new() }
    }

    /// Counts the vertices, in O(1).
    pub fn len(&self) -> usize {
        self.vertex_count as usize
    }

    /// Returns whether there are no vertices, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the value of `vertex`.
    #[track_caller]
    pub fn get(&mut self, vertex: usize) -> M::Value {
        let id = self.lift(vertex);
        self.node(id).value.clone()
    }

    /// Replaces the value of `vertex`.
    #[track_caller]
    pub fn set(&mut self, vertex: usize, value: M::Value) {
        let id = self.lift(vertex);
        self.nodes[id as usize].value = value;
        self.pull(id);
    }

    /// Returns whether `u` and `v` are in one tree.
    #[track_caller]
    pub fn connected(&mut self, u: usize, v: usize) -> bool {
        let (u, v) = (self.lift(u), self.lift(v));
        u == v || self.node(u).parent != EMPTY
    }

    /// Adds an edge and returns `true`, unless `u` and `v` are already connected.
    #[track_caller]
    pub fn link(&mut self, u: usize, v: usize) -> bool {
        if self.connected(u, v) {
            return false;
        }
        let (low, high) = (u.min(v) as u32 + 1, u.max(v) as u32 + 1);
        let edge = self.unused.pop().unwrap_or_default();
        self.edges.insert((low, high), edge);
        // The lesser end's tour makes a detour through the other's, which is turned to start there.
        let [before, after] = self.detach(high);
        self.attach(high, [EMPTY, after]);
        let detour = self.concat(high, before);
        let [before, after] = self.detach(low);
        self.attach(low, [before, EMPTY]);
        self.attach(edge, [low, detour]);
        self.attach(edge + 1, [edge, after]);
        true
    }

    /// Removes the edge between `u` and `v`. Returns whether there was one.
    pub fn cut(&mut self, u: usize, v: usize) -> bool {
        let Some([down, up]) = self.arcs(u, v) else { return false };
        self.part(down, up);
        self.edges.remove(&(u.min(v) as u32 + 1, u.max(v) as u32 + 1));
        self.unused.push(down.min(up));
        true
    }

    /// Returns the fold over the whole tree that holds `vertex`.
    #[track_caller]
    pub fn fold_tree(&mut self, vertex: usize) -> M::Value {
        let id = self.lift(vertex);
        self.node(id).fold.clone()
    }

    /// Returns the fold over the subtree of `vertex`.
    #[track_caller]
    pub fn fold_subtree(&mut self, vertex: usize, parent: usize) -> M::Value {
        self.with_subtree(vertex, parent, |forest, tour| forest.node(tour).fold.clone())
    }

    /// Applies `map` to each value in the subtree of `vertex`.
    #[track_caller]
    pub fn apply_subtree(&mut self, vertex: usize, parent: usize, map: A::Value) {
        self.with_subtree(vertex, parent, |forest, tour| forest.apply_to(tour, &map));
    }

    #[track_caller]
    fn with_subtree<R>(
        &mut self,
        vertex: usize,
        parent: usize,
        work: impl FnOnce(&mut Self, u32) -> R,
    ) -> R {
        let [down, up] = self.arcs(parent, vertex).expect("there is no such edge");
        let [inside, outside] = self.part(down, up);
        let result = work(self, inside);
        self.attach(down, [outside, inside]);
        self.attach(up, [down, EMPTY]);
        result
    }

    /// Returns the nodes of the edge from `from` to `to` and back.
    fn arcs(&self, from: usize, to: usize) -> Option<[u32; 2]> {
        let edge = *self.edges.get(&(from.min(to) as u32 + 1, from.max(to) as u32 + 1))?;
        Some([edge + u32::from(from > to), edge + u32::from(from < to)])
    }

    /// Takes an edge out of its tour, and returns the tours after `down` and after `up`.
    fn part(&mut self, down: u32, up: u32) -> [u32; 2] {
        let [before, after] = self.detach(down);
        self.concat(after, before);
        self.detach(up)
    }

    fn node(&self, id: u32) -> &Node<M::Value, A::Value> {
        &self.nodes[id as usize]
    }

    #[track_caller]
    fn lift(&mut self, vertex: usize) -> u32 {
        assert!(
            vertex < self.vertex_count as usize,
            "vertex {vertex} is not within 0..{}",
            self.vertex_count
        );
        self.splay(vertex as u32 + 1);
        vertex as u32 + 1
    }

    /// Takes a node out of its tour, and returns what was before and after it.
    fn detach(&mut self, id: u32) -> [u32; 2] {
        self.splay(id);
        let children = std::mem::take(&mut self.nodes[id as usize].children);
        children.into_iter().for_each(|child| self.nodes[child as usize].parent = EMPTY);
        children
    }

    fn attach(&mut self, id: u32, children: [u32; 2]) {
        self.nodes[id as usize].children = children;
        children.into_iter().for_each(|child| self.nodes[child as usize].parent = id);
        self.pull(id);
    }

    fn concat(&mut self, mut first: u32, second: u32) -> u32 {
        if first == EMPTY || second == EMPTY {
            return first | second;
        }
        while self.node(first).children[1] != EMPTY {
            first = self.node(first).children[1];
        }
        self.splay(first);
        self.attach(first, [self.node(first).children[0], second]);
        first
    }

    fn splay(&mut self, id: u32) {
        let mut above = id;
        while above != EMPTY {
            self.path.push(above);
            above = self.node(above).parent;
        }
        while let Some(above) = self.path.pop() {
            if let Some(map) = self.nodes[above as usize].pending.take() {
                self.node(above).children.into_iter().for_each(|child| self.apply_to(child, &map));
            }
        }
        while self.node(id).parent != EMPTY {
            let parent = self.node(id).parent;
            if self.node(parent).parent != EMPTY {
                self.rotate(if self.side(id) == self.side(parent) { parent } else { id });
            }
            self.rotate(id);
        }
        self.pull(id);
    }

    fn side(&self, id: u32) -> usize {
        usize::from(self.node(self.node(id).parent).children[1] == id)
    }

    /// Lifts a node above its parent. Its own fold is left for the caller to pull.
    fn rotate(&mut self, id: u32) {
        let (parent, side) = (self.node(id).parent, self.side(id));
        let (grandparent, parent_side) = (self.node(parent).parent, self.side(parent));
        self.nodes[grandparent as usize].children[parent_side] = id;
        let inner = std::mem::replace(&mut self.nodes[id as usize].children[1 - side], parent);
        self.nodes[parent as usize].children[side] = inner;
        for (child, parent) in [(inner, parent), (parent, id), (id, grandparent)] {
            self.nodes[child as usize].parent = parent;
        }
        self.pull(parent);
    }

    fn apply_to(&mut self, id: u32, map: &A::Value) {
        let node = &mut self.nodes[id as usize];
        if node.count > 0 {
            if id <= self.vertex_count {
                node.value = A::apply(map, &node.value, 1);
            }
            node.fold = A::apply(map, &node.fold, node.count as usize);
            node.pending = Some(
                node.pending.as_ref().map_or_else(|| map.clone(), |older| A::combine(older, map)),
            );
        }
    }

    fn pull(&mut self, id: u32) {
        let [left, right] = self.node(id).children.map(|child| self.node(child));
        let count = left.count + u32::from(id <= self.vertex_count) + right.count;
        let fold = M::combine(&M::combine(&left.fold, &self.node(id).value), &right.fold);
        (self.nodes[id as usize].count, self.nodes[id as usize].fold) = (count, fold);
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
