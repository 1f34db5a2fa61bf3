//! An order of a graph in which every vertex lies on a rising path from the first to the last.

use super::depth_first::DepthFirst;
use crate::Adjacency;

/// Returns the vertices from `first` to `last` so that each has a neighbour before it and one after
/// it, but for those two's outer sides, if that is possible, in O(n + m).
///
/// ```
/// let ring = algo_graph::Graph::undirected(4, [(0, 1), (1, 2), (2, 3), (3, 0)]);
/// assert_eq!(algo_graph::st_numbering(&ring, 0, 1), Some(vec![0, 3, 2, 1]));
/// ```
///
/// # Panics
/// If the graph is directed, or an end is not a vertex.
#[doc(alias = "bipolar orientation")]
#[doc(alias = "st-ordering")]
#[track_caller]
pub fn st_numbering<W: Copy>(
    graph: &(impl Adjacency<W> + ?Sized),
    first: usize,
    last: usize,
) -> Option<Vec<usize>> {
    let graph = &*graph.to_undirected();
    assert!(!graph.is_directed(), "the graph must be undirected");
    let (n, DepthFirst { vertices, ranks, parents }) =
        (graph.vertex_count(), DepthFirst::new(graph, &[first, last]));
    if first == last || vertices.len() < n {
        return (n == 1).then(|| vec![first]);
    }
    let mut lows: Vec<usize> = (0..n).collect();
    for rank in (2..n).rev() {
        lows[rank] =
            graph.neighbours(vertices[rank]).fold(lows[rank], |low, other| low.min(ranks[other]));
        lows[parents[rank]] = lows[parents[rank]].min(lows[rank]);
    }
    // Each vertex goes beside its parent, on the side of the highest ancestor that it reaches.
    // `beside` links the order both ways, and `sides` says where a vertex is from the one in hand.
    let (mut beside, mut sides) = (vec![[0, 1]; n], vec![0; n]);
    for rank in 2..n {
        let (parent, side) = (parents[rank], sides[lows[rank]]);
        if lows[rank] >= parent {
            return None;
        }
        let outer = std::mem::replace(&mut beside[parent][side], rank);
        (beside[outer][1 - side], beside[rank][side], beside[rank][1 - side]) =
            (rank, outer, parent);
        sides[parent] = 1 - side;
    }
    let order = std::iter::successors(Some(0), |&rank| (rank != 1).then(|| beside[rank][1]));
    (n > 2 || graph.neighbours(first).any(|other| other == last))
        .then(|| order.map(|rank| vertices[rank]).collect())
}
