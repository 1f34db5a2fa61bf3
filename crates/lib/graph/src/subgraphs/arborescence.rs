//! The lightest directed spanning tree.

use crate::{Adjacency, Edge};
use algo_structures::UnionFind;

const NONE: u32 = u32::MAX;

/// Returns the edges of a lightest tree that leads from `root` to every vertex, if there is one, by
/// ascending end, in O(n + m log m).
///
/// ```
/// let graph = algo_graph::Graph::directed(3, [(0, 1, 5), (0, 2, 9), (2, 1, 1), (1, 2, 2)]);
/// let tree = algo_graph::minimum_arborescence(&graph, 0).unwrap();
/// assert!(tree.iter().map(|edge| edge.id).eq([0, 3]));
/// ```
///
/// # Panics
/// If the graph is undirected, or `root` is not a vertex.
#[doc(alias = "directed MST")]
#[doc(alias = "Chu-Liu")]
#[doc(alias = "Edmonds")]
#[doc(alias = "유향 최소 스패닝 트리")]
#[track_caller]
pub fn minimum_arborescence(
    graph: &(impl Adjacency<i64> + ?Sized),
    root: usize,
) -> Option<Vec<Edge<i64>>> {
    let graph = &*graph.to_graph();
    assert!(graph.is_directed(), "the graph must be directed");
    let n = graph.vertex_count();
    // Each node takes its cheapest way in. A cycle of those becomes a new node, whose ways in cost
    // what they add.
    let fresh = Node { ways: NONE, chosen: NONE, cycle: NONE, seen_from: NONE };
    let (mut nodes, mut heaps) = (vec![fresh; n], Heaps(Vec::with_capacity(graph.edge_count())));
    for edge in graph.edges() {
        heaps.0.push(Way {
            extra: edge.weight,
            from: edge.from as u32,
            children: [NONE; 2],
            rank: 1,
        });
        nodes[edge.to].ways = heaps.merge(nodes[edge.to].ways, edge.id as u32);
    }
    let (mut sets, mut node_of) = (UnionFind::new(n), Vec::from_iter(0..n as u32));
    nodes[root].seen_from = n as u32;
    let mut path = Vec::new();
    for start in 0..n {
        // Each node on the path, with one of its vertices.
        path.clear();
        let (mut node, mut vertex) = (start, start);
        while nodes[node].seen_from == NONE {
            let Node { ways, chosen, seen_from, .. } = &mut nodes[node];
            let way = *heaps.0.get(*ways as usize)?;
            (*chosen, *seen_from, *ways) =
                (*ways, start as u32, heaps.merge(way.children[0], way.children[1]));
            path.push((node, vertex));
            vertex = sets.find(way.from as usize);
            node = node_of[vertex] as usize;
            if nodes[node].seen_from == start as u32 {
                let (mut cycle, first) = (fresh, path.iter().rposition(|it| it.0 == node)?);
                node = nodes.len();
                for (member, inner) in path.drain(first..) {
                    cycle.ways = heaps.merge(cycle.ways, nodes[member].ways);
                    nodes[member].cycle = node as u32;
                    sets.union(vertex, inner);
                }
                nodes.push(cycle);
                node_of[sets.find(vertex)] = node as u32;
            }
        }
    }
    // A way into a cycle replaces those of the nodes that it enters.
    for node in (n..nodes.len()).rev() {
        let chosen = nodes[node].chosen;
        if chosen != NONE {
            let end = graph.edge(chosen as usize).to;
            let mut inner = end;
            while inner != node {
                nodes[inner].chosen = if inner == end { chosen } else { NONE };
                inner = nodes[inner].cycle as usize;
            }
        }
    }
    let chosen = nodes[..n].iter().filter(|node| node.chosen != NONE);
    Some(chosen.map(|node| graph.edge(node.chosen as usize)).collect())
}

/// A vertex, or a cycle of nodes. A way in from the node itself makes a cycle of one.
#[derive(Clone, Copy)]
struct Node {
    /// The heap of the edges that enter it and were not yet chosen.
    ways: u32,
    chosen: u32,
    /// The node that it became a part of.
    cycle: u32,
    seen_from: u32,
}

/// An edge, as a node of a leftist heap.
#[derive(Clone, Copy)]
struct Way {
    /// What it costs more than its parent. So taking the top lowers the others by its cost.
    extra: i64,
    from: u32,
    children: [u32; 2],
    /// The length of the way down through second children, which is the shortest.
    rank: u32,
}

struct Heaps(Vec<Way>);

impl Heaps {
    fn merge(&mut self, a: u32, b: u32) -> u32 {
        let (Some(x), Some(y)) = (self.0.get(a as usize), self.0.get(b as usize)) else {
            return a.min(b);
        };
        let (top, other, mut way) = if x.extra <= y.extra { (a, b, *x) } else { (b, a, *y) };
        self.0[other as usize].extra -= way.extra;
        way.children[1] = self.merge(way.children[1], other);
        let ranks = way.children.map(|child| self.0.get(child as usize).map_or(0, |it| it.rank));
        if ranks[0] < ranks[1] {
            way.children.swap(0, 1);
        }
        self.0[top as usize] = Way { rank: ranks[0].min(ranks[1]) + 1, ..way };
        top
    }
}
