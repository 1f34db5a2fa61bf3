//! A cycle, or an order that shows there is none.
//!
//! Verified by `library-checker/cycle_detection`.
//!
//! ```
//! use algo_graph::{Graph, find_cycle, topological_order};
//!
//! assert_eq!(topological_order(&Graph::directed(3, [(2, 0), (1, 2)])), Some(vec![1, 2, 0]));
//! let cycle = find_cycle(&Graph::directed(3, [(0, 1), (1, 2), (2, 1)])).unwrap();
//! assert_eq!(cycle.iter().map(|edge| edge.id).collect::<Vec<_>>(), [1, 2]);
//! ```

use crate::{Adjacency, Edge};

/// Returns the vertices so that each edge leads to a later one, or `None` if there is a cycle, in
/// O(n + m).
///
/// # Panics
/// If the graph is undirected.
#[doc(alias = "topological sort")]
#[doc(alias = "toposort")]
#[doc(alias = "위상 정렬")]
#[doc(alias = "topological_sort")]
#[track_caller]
pub fn topological_order<W: Copy>(graph: &(impl Adjacency<W> + ?Sized)) -> Option<Vec<usize>> {
    let graph = &*graph.to_graph();
    assert!(graph.is_directed(), "the graph must be directed");
    let mut waiting = vec![0u32; graph.vertex_count()];
    graph.edges().for_each(|edge| waiting[edge.to] += 1);
    let mut order: Vec<usize> = (0..waiting.len()).filter(|&v| waiting[v] == 0).collect();
    for done in 0..waiting.len() {
        for to in graph.neighbours(*order.get(done)?) {
            waiting[to] -= 1;
            if waiting[to] == 0 {
                order.push(to);
            }
        }
    }
    Some(order)
}

#[derive(Clone, Copy)]
enum Visit {
    Unseen,
    OnPath,
    Done,
}

/// Returns the edges of a cycle in travel order, if there is one, in O(n + m). It repeats no edge
/// and no vertex. The graph may be directed or not.
#[doc(alias = "cycle detection")]
#[doc(alias = "사이클")]
pub fn find_cycle<W: Copy>(graph: &(impl Adjacency<W> + ?Sized)) -> Option<Vec<Edge<W>>> {
    let graph = &*graph.to_graph();
    let mut visits = vec![Visit::Unseen; graph.vertex_count()];
    let mut path: Vec<Edge<W>> = Vec::new();
    let mut stack = Vec::new();
    for root in 0..visits.len() {
        if let Visit::Unseen = visits[root] {
            visits[root] = Visit::OnPath;
            stack.push(graph.edges_from(root));
        }
        while let Some(edges) = stack.last_mut() {
            let Some(edge) = edges.find(|edge| path.last().map(|entry| entry.id) != Some(edge.id))
            else {
                stack.pop();
                visits[path.pop().map_or(root, |entry| entry.to)] = Visit::Done;
                continue;
            };
            match visits[edge.to] {
                Visit::Unseen => {
                    visits[edge.to] = Visit::OnPath;
                    path.push(edge);
                    stack.push(graph.edges_from(edge.to));
                }
                Visit::OnPath => {
                    path.push(edge);
                    return Some(
                        path.into_iter().skip_while(|step| step.from != edge.to).collect(),
                    );
                }
                Visit::Done => {}
            }
        }
    }
    None
}
