//! The lightest directed spanning tree.

use crate::{Edge, Graph};
use algo_structures::UnionFind;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Returns the edges of a lightest tree that leads from `root` to every vertex, if there is one, by
/// ascending end, in O(n + m log² m).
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
pub fn minimum_arborescence(graph: &Graph<i64>, root: usize) -> Option<Vec<Edge<i64>>> {
    assert!(graph.is_directed(), "the graph must be directed");
    let n = graph.vertex_count();
    // Each node takes its cheapest way in. A cycle of those becomes a new node, whose ways in cost
    // what they add. `ways[node]` holds their costs, each to be lowered by a common amount.
    let mut ways = vec![(BinaryHeap::new(), 0); n];
    graph.edges().for_each(|edge| ways[edge.to].0.push(Reverse((edge.weight, edge.id))));
    let (mut sets, mut node_of) = (UnionFind::new(2 * n), (0..2 * n).collect::<Vec<_>>());
    let (mut chosen, mut cycle_of, mut seen_from) =
        (vec![None; 2 * n], vec![None; 2 * n], vec![None; 2 * n]);
    seen_from[root] = Some(n);
    for start in 0..n {
        let (mut node, mut path) = (node_of[sets.find(start)], Vec::new());
        while seen_from[node].is_none() {
            seen_from[node] = Some(start);
            path.push(node);
            let (cost, edge) = loop {
                let Reverse((cost, id)) = ways[node].0.pop()?;
                if !sets.same(graph.edge(id).from, node) {
                    break (cost, graph.edge(id));
                }
            };
            (ways[node].1, chosen[node]) = (cost, Some(edge));
            node = node_of[sets.find(edge.from)];
            if seen_from[node] == Some(start) {
                let members = path.split_off(path.iter().rposition(|&other| other == node)?);
                let (mut all, cycle) = ((BinaryHeap::new(), 0), ways.len());
                for member in members {
                    let mut more = std::mem::take(&mut ways[member]);
                    if more.0.len() > all.0.len() {
                        std::mem::swap(&mut all, &mut more);
                    }
                    all.0.extend(
                        more.0
                            .into_iter()
                            .map(|Reverse((cost, id))| Reverse((cost - more.1 + all.1, id))),
                    );
                    cycle_of[member] = Some(cycle);
                    sets.union(cycle, member);
                }
                ways.push(all);
                (node_of[sets.find(cycle)], node) = (cycle, cycle);
            }
        }
    }
    // A way into a cycle replaces those of the nodes that it enters.
    let mut tree = vec![None; n];
    for node in (0..ways.len()).rev() {
        let Some(edge) = chosen[node] else { continue };
        tree[edge.to] = Some(edge);
        let entered = std::iter::successors(Some(edge.to), |&inner| cycle_of[inner]);
        entered.take_while(|&inner| inner != node).for_each(|inner| chosen[inner] = None);
    }
    Some(tree.into_iter().flatten().collect())
}
