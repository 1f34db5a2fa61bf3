//! The lightest set of edges whose removal disconnects a graph.
//!
//! Verified by `boj/13367`.

use algo_algebra::{Bounded, Ring};
use algo_graph::Adjacency;

/// Returns the weight of a lightest cut and the vertices of one side, ascending, by the method of
/// Stoer and Wagner in O(n³ + m); or `None` if there are fewer than two vertices.
///
/// ```
/// let graph = algo_graph::Graph::undirected(3, [(0, 1, 5), (1, 2, 1), (0, 2, 2)]);
/// assert_eq!(algo_flow::global_min_cut(&graph), Some((3, vec![2])));
/// ```
///
/// # Panics
/// If the graph is directed, or a weight is negative.
#[doc(alias = "Stoer-Wagner")]
#[doc(alias = "edge connectivity")]
#[doc(alias = "스토어-바그너")]
#[doc(alias = "전역 최소 컷")]
#[track_caller]
pub fn global_min_cut<W: Ring + Bounded>(
    graph: &(impl Adjacency<W> + ?Sized),
) -> Option<(W, Vec<usize>)> {
    let graph = &*graph.to_undirected();
    assert!(!graph.is_directed(), "the graph must be undirected");
    let n = graph.vertex_count();
    let mut weights = vec![vec![W::zero(); n]; n];
    for edge in graph.edges() {
        assert!(edge.weight >= W::zero(), "a weight is negative");
        let total = weights[edge.from][edge.to] + edge.weight;
        (weights[edge.from][edge.to], weights[edge.to][edge.from]) = (total, total);
    }
    let mut members: Vec<Vec<usize>> = (0..n).map(|vertex| vec![vertex]).collect();
    let (mut alive, mut best) = ((0..n).collect::<Vec<_>>(), None::<(W, Vec<usize>)>);
    while alive.len() > 1 {
        let order = by_attachment(&weights, &alive);
        let (last, cut) = order[order.len() - 1];
        if best.as_ref().map_or(true, |best| cut < best.0) {
            best = Some((cut, members[last].clone()));
        }
        // No cut between a vertex and the one before it is lighter than its attachment.
        for pair in order
            .windows(2)
            .rev()
            .filter(|pair| best.as_ref().is_some_and(|best| pair[1].1 >= best.0))
        {
            let (kept, merged) = (pair[0].0, pair[1].0);
            alive.retain(|&vertex| vertex != merged);
            for &other in &alive {
                weights[kept][other] = weights[kept][other] + weights[merged][other];
                weights[other][kept] = weights[kept][other];
            }
            let moved = std::mem::take(&mut members[merged]);
            members[kept].extend(moved);
        }
    }
    best.iter_mut().for_each(|(_, side)| side.sort_unstable());
    best
}

/// Takes next the vertex most heavily attached to those taken, and returns each with that weight.
fn by_attachment<W: Ring + Bounded>(weights: &[Vec<W>], vertices: &[usize]) -> Vec<(usize, W)> {
    let mut order: Vec<_> = vertices.iter().map(|&vertex| (vertex, W::zero())).collect();
    for taken in 1..order.len() {
        let (row, rest) = (&weights[order[taken - 1].0][..], &mut order[taken..]);
        let (mut heaviest, mut most) = (0, W::zero());
        for (i, (vertex, attachment)) in rest.iter_mut().enumerate() {
            *attachment += row[*vertex];
            if *attachment > most {
                (heaviest, most) = (i, *attachment);
            }
        }
        rest.swap(0, heaviest);
    }
    order
}
