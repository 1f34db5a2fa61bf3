//! Three kinds of component, from one depth-first search with low links.
//!
//! Verified by `library-checker/biconnected_components`.
//!
//! ```
//! use algo_graph::{Graph, biconnected_components, two_edge_connected_components};
//!
//! // Two triangles that share vertex 2.
//! let bow = Graph::undirected(5, [(0, 1), (1, 2), (2, 0), (2, 3), (3, 4), (4, 2)]);
//! assert_eq!(two_edge_connected_components(&bow).len(), 1);
//! assert_eq!(biconnected_components(&bow).len(), 2);
//! ```

use crate::{Adjacency, Graph, Groups};
use algo_algebra::prefetch;

/// Returns the strongly connected components, in O(n + m). No edge leads to an earlier one.
///
/// Of an undirected graph, these are the connected components.
#[doc(alias = "SCC")]
#[doc(alias = "Tarjan")]
#[doc(alias = "Kosaraju")]
#[doc(alias = "강한 연결 요소")]
#[doc(alias = "scc", alias = "SccGraph")]
#[doc(alias = "connected_components")]
#[track_caller]
pub fn strongly_connected_components<W: Copy>(graph: &(impl Adjacency<W> + ?Sized)) -> Groups {
    let graph = &*graph.to_graph();
    search(graph, Kind::Strong)
}

/// Returns the components that are left when the bridges are removed, in O(n + m). So a bridge is
/// an edge whose ends have different [`labels`](Groups::labels).
///
/// # Panics
/// If the graph is directed.
#[doc(alias = "2ECC")]
#[doc(alias = "bridge tree")]
#[track_caller]
pub fn two_edge_connected_components<W: Copy>(graph: &(impl Adjacency<W> + ?Sized)) -> Groups {
    let graph = &*graph.to_undirected();
    search(graph, Kind::TwoEdge)
}

/// Returns the vertices of each block, in O(n + m). A bridge is a block, and so is a vertex with no
/// neighbour but itself. The cut vertices are those in more than one block.
///
/// # Panics
/// If the graph is directed.
#[doc(alias = "BCC")]
#[doc(alias = "이중 연결 요소")]
#[track_caller]
pub fn biconnected_components<W: Copy>(graph: &(impl Adjacency<W> + ?Sized)) -> Groups {
    let graph = &*graph.to_undirected();
    search(graph, Kind::Block)
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Strong,
    TwoEdge,
    Block,
}

const UNSEEN: u32 = 0;
const GROUPED: u32 = u32::MAX;

#[inline(always)]
#[track_caller]
fn search<W: Copy>(graph: &Graph<W>, kind: Kind) -> Groups {
    assert!(kind == Kind::Strong || !graph.is_directed(), "the graph must be undirected");
    let mut groups = Groups::new(graph.vertex_count());
    // The vertices that were seen and have no group yet; a rank is a place among them, from 1.
    let mut open: Vec<u32> = Vec::with_capacity(graph.vertex_count());
    // Beside each rank stand the vertex's first and last neighbours, to be loaded with its edges.
    let ends = |row: &[(u32, u32, W)]| [row.first(), row.last()].map(|it| it.map_or(0, |it| it.0));
    let mut ranks = Vec::from_iter((0..graph.vertex_count()).map(|v| (UNSEEN, ends(graph.row(v)))));
    let mut callers = Vec::with_capacity(graph.vertex_count().min(1024));
    for root in 0..graph.vertex_count() {
        if ranks[root].0 != UNSEEN {
            continue;
        }
        open.push(root as u32);
        ranks[root].0 = 1;
        // Of the vertex in hand: the edges left, its rank, the least rank that its subtree reaches,
        // and the edge that led to it.
        let (mut edges, mut rank, mut low, mut entry) = (graph.row(root).iter(), 1, 1, u32::MAX);
        loop {
            if let Some(&(to, id, _)) = edges.next() {
                if ranks[to as usize].0 == UNSEEN {
                    for next in ranks[to as usize].1 {
                        prefetch(&ranks, next as usize);
                        graph.prefetch_rows(next as usize, None);
                    }
                    callers.push((edges, rank, low, entry));
                    open.push(to);
                    rank = open.len() as u32;
                    ranks[to as usize].0 = rank;
                    (edges, low, entry) = (graph.row(to as usize).iter(), rank, id);
                } else if kind != Kind::TwoEdge || id != entry {
                    low = low.min(ranks[to as usize].0);
                }
                continue;
            }
            let caller = callers.pop();
            let joint = caller.as_ref().filter(|_| kind == Kind::Block).map(|caller| caller.1);
            if low >= joint.unwrap_or(rank) {
                let members = open[rank as usize - 1..].iter().map(|&vertex| vertex as usize);
                let members = members.inspect(|&vertex| ranks[vertex].0 = GROUPED);
                if let Some(joint) = joint {
                    groups.prepend(members.chain([open[joint as usize - 1] as usize]));
                } else if kind != Kind::Block || graph.neighbours(root).all(|to| to == root) {
                    groups.prepend(members);
                }
                open.truncate(rank as usize - 1);
            }
            let Some(caller) = caller else { break };
            (edges, rank, low, entry) = (caller.0, caller.1, caller.2.min(low), caller.3);
        }
    }
    groups
}
