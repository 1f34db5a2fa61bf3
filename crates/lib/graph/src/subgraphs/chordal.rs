//! Graphs in which every long cycle has a chord.

use crate::{Adjacency, Graph, bfs};

/// Returns an order in which each vertex's later neighbours are all adjacent, or else a cycle of
/// four or more vertices with no chord, by maximum cardinality search, in O(n + m√m).
///
/// ```
/// use algo_graph::{Graph, perfect_elimination_order};
///
/// let edges = [(0, 1), (1, 2), (2, 3), (3, 0), (0, 2)];
/// assert!(perfect_elimination_order(&Graph::undirected(4, edges)).is_ok());
/// assert_eq!(perfect_elimination_order(&Graph::undirected(4, &edges[..4])).unwrap_err().len(), 4);
/// ```
///
/// # Panics
/// If the graph is directed.
#[doc(alias = "chordal graph")]
#[doc(alias = "PEO")]
#[doc(alias = "MCS")]
#[doc(alias = "현 그래프")]
#[track_caller]
pub fn perfect_elimination_order<W: Copy>(
    graph: &(impl Adjacency<W> + ?Sized),
) -> Result<Vec<usize>, Vec<usize>> {
    let graph = &*graph.to_undirected();
    assert!(!graph.is_directed(), "the graph must be undirected");
    let n = graph.vertex_count();
    // The order is filled from its end, always with a vertex that has the most later neighbours.
    let (mut order, mut is_placed, mut later) =
        (Vec::with_capacity(n), vec![false; n], vec![Vec::new(); n]);
    let mut by_count = vec![(0..n).collect::<Vec<_>>()];
    while let Some(most) = by_count.last_mut() {
        let Some(vertex) = most.pop() else {
            by_count.pop();
            continue;
        };
        if std::mem::replace(&mut is_placed[vertex], true) {
            continue;
        }
        order.push(vertex);
        for other in graph.neighbours(vertex).filter(|&other| !is_placed[other]) {
            if later[other].last() != Some(&vertex) {
                later[other].push(vertex);
                by_count.resize(by_count.len().max(later[other].len() + 1), Vec::new());
                by_count[later[other].len()].push(other);
            }
        }
    }
    // It is enough that the nearest later neighbour is adjacent to the others.
    let mut marked_by = vec![n; n];
    for &vertex in &order {
        let Some((&nearest, others)) = later[vertex].split_last() else { continue };
        later[nearest]
            .iter()
            .take(if others.is_empty() { 0 } else { n })
            .for_each(|&other| marked_by[other] = nearest);
        if let Some(&apart) = others.iter().find(|&&other| marked_by[other] != nearest) {
            return Err(chordless_cycle(graph, vertex, [nearest, apart]));
        }
    }
    order.reverse();
    Ok(order)
}

/// Closes a cycle through `vertex` by a shortest way between `ends` that avoids its neighbours.
fn chordless_cycle<W: Copy>(graph: &Graph<W>, vertex: usize, ends: [usize; 2]) -> Vec<usize> {
    let mut is_open = vec![true; graph.vertex_count()];
    graph
        .neighbours(vertex)
        .chain([vertex])
        .for_each(|other| is_open[other] = ends.contains(&other));
    let open =
        graph.edges().map(|edge| (edge.from, edge.to)).filter(|&(a, b)| is_open[a] && is_open[b]);
    let way = bfs(&Graph::undirected(is_open.len(), open), [ends[0]]).path_to(ends[1]);
    way.into_iter().flatten().chain([vertex]).collect()
}
