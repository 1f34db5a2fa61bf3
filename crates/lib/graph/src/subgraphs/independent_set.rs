//! The most vertices of a small graph of which no two are adjacent.

use crate::Adjacency;

/// Returns a largest independent set, ascending, in O(1.39^n · n). For a largest clique, pass the
/// complement. Directions are ignored, and a vertex with a loop is never chosen.
///
/// ```
/// let path = algo_graph::Graph::undirected(3, [(0, 1), (1, 2)]);
/// assert_eq!(algo_graph::maximum_independent_set(&path), [0, 2]);
/// ```
///
/// # Panics
/// If there are more than 128 vertices.
#[doc(alias = "MIS")]
#[doc(alias = "maximum clique")]
#[doc(alias = "minimum vertex cover")]
#[doc(alias = "최대 독립 집합")]
#[track_caller]
pub fn maximum_independent_set<W: Copy>(graph: &(impl Adjacency<W> + ?Sized)) -> Vec<usize> {
    let graph = &*graph.to_undirected();
    let n = graph.vertex_count();
    assert!(n <= 128, "{n} vertices are too many");
    let mut neighbours = vec![0u128; n];
    for edge in graph.edges() {
        neighbours[edge.from] |= 1 << edge.to;
        neighbours[edge.to] |= 1 << edge.from;
    }
    let best = largest(&neighbours, (0..n).map(|vertex| !neighbours[vertex] & 1 << vertex).sum());
    (0..n).filter(|vertex| best >> vertex & 1 == 1).collect()
}

fn largest(neighbours: &[u128], left: u128) -> u128 {
    let taking = |vertex: usize| {
        1 << vertex | largest(neighbours, left & !(1 << vertex | neighbours[vertex]))
    };
    let (mut most, mut hub, mut unseen) = (0, None, left);
    while unseen != 0 {
        let vertex = unseen.trailing_zeros() as usize;
        let around = neighbours[vertex] & left;
        let degree = around.count_ones();
        // Some best set holds any one vertex that has at most one neighbour, or two adjacent ones.
        if degree <= 1 || degree == 2 && neighbours[around.trailing_zeros() as usize] & around != 0
        {
            return taking(vertex);
        }
        (most, hub) = (most, hub).max((degree, Some(vertex)));
        unseen &= unseen - 1;
    }
    let Some(hub) = hub else { return 0 };
    let with = taking(hub);
    let without = if most == 2 { 0 } else { largest(neighbours, left ^ 1 << hub) };
    if with.count_ones() >= without.count_ones() { with } else { without }
}
