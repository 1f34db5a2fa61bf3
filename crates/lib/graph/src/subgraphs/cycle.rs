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
    let taken = |(from, tried): (u32, u32)| {
        let (to, id, weight) = graph.row(from as usize)[tried as usize - 1];
        Edge { from: from as usize, to: to as usize, id: id as usize, weight }
    };
    // For each vertex of the path, how many of its edges were tried. The last of them leads on.
    let mut path: Vec<(u32, u32)> = Vec::with_capacity(visits.len());
    for root in 0..visits.len() {
        if let Visit::Unseen = visits[root] {
            path.push((root as u32, 0));
        }
        let mut entry = None;
        while let Some((from, tried)) = path.last_mut() {
            visits[*from as usize] = Visit::OnPath;
            let row = &graph.row(*from as usize)[*tried as usize..];
            let is_open = |&(to, id, _): &(u32, u32, W)| {
                Some(id) != entry && !matches!(visits[to as usize], Visit::Done)
            };
            let Some(skipped) = row.iter().position(is_open) else {
                visits[*from as usize] = Visit::Done;
                path.pop();
                entry = path.len().checked_sub(2).map(|above| taken(path[above]).id as u32);
                continue;
            };
            *tried += skipped as u32 + 1;
            let (to, id, _) = row[skipped];
            if let Visit::OnPath = visits[to as usize] {
                let start = path.iter().position(|step| step.0 == to)?;
                return Some(path[start..].iter().copied().map(taken).collect());
            }
            path.push((to, 0));
            entry = Some(id);
        }
    }
    None
}
