//! A forest cut into paths, each a splay tree: the core of the link-cut and Euler tour trees.

/// Vertex v is node v + 1, and node 0 is the empty tree, whose summary stays that of nothing.
pub(crate) const EMPTY: usize = 0;

/// The side of a node that is the root of its splay tree.
const NEITHER: u8 = 2;

#[derive(Clone, Debug)]
pub(crate) struct Node<S> {
    /// The parent in the splay tree, or for its root the parent of the whole path.
    pub parent: u32,
    pub children: [u32; 2],
    /// Which of its parent's children this is.
    side: u8,
    /// Whether the parent reads this subtree backwards. Reversals are never pushed down: a
    /// rotation only has to keep them relative to the new parents.
    pub reversed: bool,
    pub summary: S,
}

/// What a node knows of those below it.
pub(crate) trait Summary: Sized {
    /// Brings `node` up to date with its children.
    fn pull(nodes: &mut [Node<Self>], node: usize);

    /// `node` has been lifted above `parent`, and has handed it the child `inner`.
    #[inline(always)]
    fn rotated(_nodes: &mut [Node<Self>], _node: usize, _parent: usize, _inner: usize) {}

    /// The splay tree of `left` now only hangs from `node`, and that of `joined` no longer does.
    #[inline(always)]
    fn exchanged(_nodes: &mut [Node<Self>], _node: usize, _left: usize, _joined: usize) {}
}

#[derive(Clone, Debug)]
pub(crate) struct SplayPaths<S> {
    pub nodes: Vec<Node<S>>,
}

impl<S: Summary> SplayPaths<S> {
    /// Makes a path of one vertex for each of `summaries`.
    pub fn new(empty: S, summaries: impl Iterator<Item = S>) -> Self {
        let single =
            |summary| Node { parent: 0, children: [0; 2], side: NEITHER, reversed: false, summary };
        Self { nodes: [empty].into_iter().chain(summaries).map(single).collect() }
    }

    #[track_caller]
    pub fn node_of(&self, vertex: usize) -> usize {
        let n = self.nodes.len() - 1;
        assert!(vertex < n, "vertex {vertex} is not within 0..{n}");
        vertex + 1
    }

    /// Makes vertex `u` the root of its tree, and exposes `v`. Returns whether they are in one tree.
    #[track_caller]
    pub fn expose_path(&mut self, u: usize, v: usize) -> bool {
        let (u, v) = (self.node_of(u), self.node_of(v));
        self.expose(u);
        self.nodes[u].reversed ^= true;
        self.expose(v);
        u == v || self.nodes[u].parent as usize != EMPTY
    }

    /// If there is an edge between vertices `u` and `v`, leaves one end above all other nodes of its
    /// tree and the other's splay tree hanging from it, and returns the two nodes in that order.
    #[track_caller]
    pub fn expose_edge(&mut self, u: usize, v: usize) -> Option<(usize, usize)> {
        let (u, v) = (self.node_of(u), self.node_of(v));
        self.expose(u);
        self.lift(v);
        // Now v is either the top of a path that hangs from u, or just before u, which is last.
        let Node { parent, children, reversed, .. } = self.nodes[v];
        let [before, after] =
            [reversed, !reversed].map(|side| children[usize::from(side)] as usize);
        if after == u && self.nodes[u].children == [0; 2] {
            self.replace_after(v, EMPTY);
            S::pull(&mut self.nodes, v);
            return Some((v, u));
        }
        (parent as usize == u && before == EMPTY).then_some((u, v))
    }

    /// Makes `node` the root of a splay tree that holds just the path from its tree's root to it.
    pub fn expose(&mut self, node: usize) {
        let (mut above, mut below) = (node, EMPTY);
        while above != EMPTY {
            self.splay(above);
            self.replace_after(above, below);
            (above, below) = (self.nodes[above].parent as usize, above);
        }
        // This takes `node` past each root from above, and so pulls them.
        self.lift(node);
    }

    /// Makes `node` the root of its splay tree.
    pub fn lift(&mut self, node: usize) {
        self.splay(node);
        S::pull(&mut self.nodes, node);
    }

    /// Gives the root of a splay tree these children, which must be roots too. Neither it nor
    /// they may be reversed.
    pub fn attach(&mut self, root: usize, children: [usize; 2]) {
        self.nodes[root].children = children.map(|child| child as u32);
        for (side, child) in (0..).zip(children) {
            (self.nodes[child].parent, self.nodes[child].side) = (root as u32, side);
        }
        S::pull(&mut self.nodes, root);
    }

    /// Takes the children from the root of a splay tree, and returns them as trees of their own.
    pub fn detach(&mut self, root: usize) -> [usize; 2] {
        let children = std::mem::take(&mut self.nodes[root].children).map(|child| child as usize);
        for child in children {
            (self.nodes[child].parent, self.nodes[child].side) = (EMPTY as u32, NEITHER);
        }
        children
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
        S::exchanged(&mut self.nodes, root, old as usize, below);
    }

    /// As `lift`, but leaves `node` for the caller to pull.
    #[inline]
    fn splay(&mut self, node: usize) {
        let nodes = &mut self.nodes[..];
        while nodes[node].side != NEITHER {
            let parent = nodes[node].parent as usize;
            let Node { side, reversed, .. } = nodes[parent];
            if side != NEITHER {
                let in_line = nodes[node].side ^ u8::from(reversed) == side;
                rotate(nodes, if in_line { parent } else { node });
            }
            rotate(nodes, node);
        }
    }
}

/// Lifts `node` above its parent.
#[inline(always)]
fn rotate<S: Summary>(nodes: &mut [Node<S>], node: usize) {
    let Node { parent, side, reversed, .. } = nodes[node];
    let Node { parent: above, side: above_side, reversed: above_reversed, .. } =
        nodes[parent as usize];
    let inner_side = side ^ u8::from(!reversed);
    let inner = std::mem::replace(&mut nodes[node].children[usize::from(inner_side % 2)], parent);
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
    S::rotated(nodes, node, parent as usize, inner as usize);
    S::pull(nodes, parent as usize);
}
