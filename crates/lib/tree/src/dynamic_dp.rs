//! A tree DP that follows changes to vertices and edges, for any root, on a static top tree.
//!
//! ```
//! use algo_algebra::{Max, Monoid};
//! use algo_tree::{DynamicTreeDp, TreeDp};
//!
//! /// How far the farthest vertex is, given the edges' lengths.
//! struct Farthest(Vec<u32>);
//!
//! impl TreeDp for Farthest {
//!     type Branches = Max<u32>;
//!     /// Its length, and the farthest vertex from its near end.
//!     type Path = (u32, u32);
//!     fn vertex(&self, _: usize, &branches: &u32) -> (u32, u32) {
//!         (0, branches)
//!     }
//!     fn edge(&self, id: usize) -> (u32, u32) {
//!         (self.0[id], 0)
//!     }
//!     fn extend(near: &(u32, u32), far: &(u32, u32)) -> (u32, u32) {
//!         (near.0 + far.0, near.1.max(near.0 + far.1))
//!     }
//!     fn close(path: &(u32, u32)) -> u32 {
//!         path.1
//!     }
//! }
//! let tree = algo_graph::Graph::undirected(3, [(0, 1), (1, 2)]);
//! let mut dp = DynamicTreeDp::new(&tree, Farthest(vec![5, 2]));
//! dp.change_edge(1, |lengths| lengths.0[1] = 9);
//! assert_eq!([0, 1, 2].map(|root| dp.answer(root)), [14, 9, 14]);
//! ```

use crate::top_down::top_down;
use algo_algebra::{Commutative, Monoid};
use algo_graph::Adjacency;

/// A tree DP cut into steps of O(1) that can be regrouped.
pub trait TreeDp {
    /// How the results of the branches at one vertex combine.
    type Branches: Commutative;
    /// A path with all that hangs from it, seen from its near end; more may follow its far end.
    type Path: Clone;

    /// Returns the path of one vertex, from which `branches` hang.
    fn vertex(&self, vertex: usize, branches: &Branch<Self>) -> Self::Path;
    /// Returns the path of one edge, without its ends.
    fn edge(&self, id: usize) -> Self::Path;
    /// Joins two paths. It must be associative.
    fn extend(near: &Self::Path, far: &Self::Path) -> Self::Path;
    /// Returns the result of a path that nothing follows.
    fn close(path: &Self::Path) -> Branch<Self>;
}

type Branch<D> = <<D as TreeDp>::Branches as Monoid>::Value;

const NONE: u32 = u32::MAX;

enum Summary<D: TreeDp> {
    /// Part of a heavy path, downwards and upwards. Node v is vertex v with the edge above it, and
    /// its first child holds its light branches.
    Path([D::Path; 2]),
    Branches(Branch<D>),
}

/// All that a step up the top tree reads, side by side.
struct Node<D: TreeDp> {
    parent: u32,
    children: [u32; 2],
    /// Only a vertex other than the root has one.
    edge_above: u32,
    summary: Summary<D>,
}

impl<D: TreeDp> Node<D> {
    fn new(summary: Summary<D>) -> Self {
        Self { parent: NONE, children: [NONE; 2], edge_above: NONE, summary }
    }
}

/// The result of a [`TreeDp`] at any root, under changes, each in O(log n). Methods panic on a
/// vertex or edge that does not exist.
#[doc(alias = "static top tree")]
#[doc(alias = "dynamic DP")]
#[doc(alias = "dynamic rerooting")]
#[doc(alias = "탑 트리")]
#[doc(alias = "동적 트리 DP")]
pub struct DynamicTreeDp<D: TreeDp> {
    dp: D,
    vertex_count: usize,
    vertex_below: Vec<usize>,
    nodes: Vec<Node<D>>,
}

impl<D: TreeDp> DynamicTreeDp<D> {
    /// Works `dp` out on `tree`, in O(n log n).
    ///
    /// # Panics
    /// If it is not an undirected tree.
    #[track_caller]
    pub fn new<W: Copy>(tree: &(impl Adjacency<W> + ?Sized), dp: D) -> Self {
        let tree = &*tree.to_undirected();
        let (n, edges) = (tree.vertex_count(), top_down(tree, 0));
        let nodes = (0..n).map(|_| Node::new(Summary::Branches(D::Branches::identity()))).collect();
        let mut this = Self { dp, vertex_count: n, vertex_below: vec![0; n - 1], nodes };
        let (mut sizes, mut heavy) = (vec![1; n], vec![None::<usize>; n]);
        for edge in edges.iter().rev() {
            (this.nodes[edge.to].edge_above, this.vertex_below[edge.id]) =
                (edge.id as u32, edge.to);
            sizes[edge.from] += sizes[edge.to];
            heavy[edge.from] =
                heavy[edge.from].filter(|&other| sizes[other] >= sizes[edge.to]).or(Some(edge.to));
        }
        // Heavy paths are built from the bottom up, and wait at the vertex that they hang from.
        let mut light = vec![Vec::new(); n];
        let tops = edges.iter().rev().filter(|edge| heavy[edge.from] != Some(edge.to));
        for (above, top) in tops.map(|edge| (edge.from, edge.to)).chain([(0, 0)]) {
            let mut path = Vec::new();
            for vertex in std::iter::successors(Some(top), |&vertex| heavy[vertex]) {
                let branches = this.balance(&std::mem::take(&mut light[vertex]), false);
                this.adopt(vertex, [branches, NONE]);
                this.nodes[vertex].summary = this.vertex_summary(vertex);
                path.push((
                    vertex as u32,
                    sizes[vertex] - heavy[vertex].map_or(0, |below| sizes[below]),
                ));
            }
            light[above].push((this.balance(&path, true), sizes[top]));
        }
        this
    }

    /// Calls `change`, which may alter what [`TreeDp::vertex`] says of `vertex` and nothing else.
    #[track_caller]
    pub fn change_vertex(&mut self, vertex: usize, change: impl FnOnce(&mut D)) {
        assert!(vertex < self.vertex_count, "there is no vertex {vertex}");
        change(&mut self.dp);
        let mut node = vertex;
        while node != NONE as usize {
            self.nodes[node].summary = match self.nodes[node].summary {
                _ if node < self.vertex_count => self.vertex_summary(node),
                Summary::Path(_) => self.joined(self.nodes[node].children, true),
                Summary::Branches(_) => self.joined(self.nodes[node].children, false),
            };
            node = self.nodes[node].parent as usize;
        }
    }

    /// Calls `change`, which may alter what [`TreeDp::edge`] says of edge `id` and nothing else.
    #[track_caller]
    pub fn change_edge(&mut self, id: usize, change: impl FnOnce(&mut D)) {
        self.change_vertex(self.vertex_below[id], change);
    }

    /// Returns the result of the whole tree as it hangs from `root`.
    #[track_caller]
    pub fn answer(&self, root: usize) -> Branch<D> {
        assert!(root < self.vertex_count, "there is no vertex {root}");
        let way: Vec<u32> = std::iter::successors(Some(root as u32), |&node| {
            Some(self.nodes[node as usize].parent).filter(|&above| above != NONE)
        })
        .collect();
        // What lies outside the node in hand: up and down its heavy path, or beside its branches.
        let (mut outside, mut beside) = ([None::<D::Path>, None], D::Branches::identity());
        let mut at_vertex = root;
        let extended = |near: &D::Path, far: &Option<D::Path>| {
            far.as_ref().map_or_else(|| near.clone(), |far| D::extend(near, far))
        };
        for (i, &node) in way.iter().enumerate().rev() {
            let (node, next) = (node as usize, way[i.saturating_sub(1)]);
            if node < self.vertex_count {
                let [above, below] = std::mem::take(&mut outside);
                let above = self.edge_above(node).map(|edge| extended(&edge, &above));
                let paths = [above, below].into_iter().flatten();
                (at_vertex, beside) = (
                    node,
                    paths.fold(D::Branches::identity(), |all, path| {
                        D::Branches::combine(&all, &D::close(&path))
                    }),
                );
            } else {
                let other = usize::from(self.nodes[node].children[0] == next);
                let sibling = self.nodes[node].children[other];
                if let Summary::Path(_) = self.nodes[node].summary {
                    outside[other] =
                        Some(extended(&self.paths(sibling)[1 - other], &outside[other]));
                    continue;
                }
                beside = D::Branches::combine(&beside, &self.branches(sibling));
            }
            if i > 0 && matches!(self.nodes[next as usize].summary, Summary::Path(_)) {
                outside[0] = Some(self.dp.vertex(at_vertex, &beside));
            }
        }
        D::close(&self.dp.vertex(
            root,
            &D::Branches::combine(&beside, &self.branches(self.nodes[root].children[0])),
        ))
    }

    /// Joins `parts`, each a node and its weight, so that the heavy ones stay near the top.
    fn balance(&mut self, parts: &[(u32, usize)], as_path: bool) -> u32 {
        if parts.len() <= 1 {
            return parts.first().map_or(NONE, |part| part.0);
        }
        let (total, mut before) = (parts.iter().map(|part| part.1).sum::<usize>(), 0);
        let is_early = |part: &&(u32, usize)| {
            before += part.1;
            2 * before - part.1 < total
        };
        let (first, second) = parts.split_at(parts.iter().take_while(is_early).count());
        let children = [self.balance(first, as_path), self.balance(second, as_path)];
        self.nodes.push(Node::new(self.joined(children, as_path)));
        self.adopt(self.nodes.len() - 1, children);
        self.nodes.len() as u32 - 1
    }

    fn edge_above(&self, vertex: usize) -> Option<D::Path> {
        let id = self.nodes[vertex].edge_above;
        (id != NONE).then(|| self.dp.edge(id as usize))
    }

    fn adopt(&mut self, node: usize, children: [u32; 2]) {
        self.nodes[node].children = children;
        children
            .into_iter()
            .filter(|&child| child != NONE)
            .for_each(|child| self.nodes[child as usize].parent = node as u32);
    }

    fn vertex_summary(&self, vertex: usize) -> Summary<D> {
        let own = self.dp.vertex(vertex, &self.branches(self.nodes[vertex].children[0]));
        Summary::Path(match self.edge_above(vertex) {
            Some(edge) => [D::extend(&edge, &own), D::extend(&own, &edge)],
            None => [own.clone(), own],
        })
    }

    fn joined(&self, [first, second]: [u32; 2], as_path: bool) -> Summary<D> {
        if !as_path {
            return Summary::Branches(D::Branches::combine(
                &self.branches(first),
                &self.branches(second),
            ));
        }
        let (upper, lower) = (self.paths(first), self.paths(second));
        Summary::Path([D::extend(&upper[0], &lower[0]), D::extend(&lower[1], &upper[1])])
    }

    fn paths(&self, node: u32) -> &[D::Path; 2] {
        let Summary::Path(paths) = &self.nodes[node as usize].summary else {
            unreachable!("the parts of a path are paths")
        };
        paths
    }

    fn branches(&self, node: u32) -> Branch<D> {
        match self.nodes.get(node as usize).map(|node| &node.summary) {
            Some(Summary::Path([downwards, _])) => D::close(downwards),
            Some(Summary::Branches(branches)) => branches.clone(),
            None => D::Branches::identity(),
        }
    }
}
