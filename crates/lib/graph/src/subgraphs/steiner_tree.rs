//! The lightest tree that connects a few given vertices.

use crate::{Adjacency, Edge};
use algo_algebra::{Bounded, Ring};
use algo_structures::UnionFind;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// How the best tree for some terminals and one more vertex is made.
#[derive(Clone, Copy)]
enum Step {
    Start,
    /// Of the trees of these terminals and of the others.
    Join(u32),
    /// Of this edge and the tree at its other end.
    Walk(u32),
}

/// Returns the edges of a lightest tree that holds all k `terminals`, if they are connected, by the
/// method of Dreyfus and Wagner, in O(3^k n + 2^k m log m).
///
/// ```
/// let graph = algo_graph::Graph::undirected(4, [(0, 3, 2), (1, 3, 2), (2, 3, 2), (0, 1, 3), (1, 2, 4)]);
/// assert_eq!(algo_graph::steiner_tree(&graph, &[0, 1, 2]).unwrap().len(), 3);
/// ```
///
/// # Panics
/// If the graph is directed, a weight is negative, or there are more than 25 terminals.
#[doc(alias = "Dreyfus-Wagner")]
#[doc(alias = "스타이너 트리")]
#[track_caller]
pub fn steiner_tree<W: Ring + Bounded + Ord>(
    graph: &(impl Adjacency<W> + ?Sized),
    terminals: &[usize],
) -> Option<Vec<Edge<W>>> {
    let graph = &*graph.to_undirected();
    assert!(
        !graph.is_directed() && terminals.len() <= 25,
        "the graph is directed, or has too many terminals"
    );
    assert!(graph.edges().all(|edge| edge.weight >= W::zero()), "a weight is negative");
    let Some((&last, others)) = terminals.split_last() else { return Some(Vec::new()) };
    let (n, sum) = (graph.vertex_count(), |a: W, b: W| W::checked_sum(a, b).unwrap_or(W::GREATEST));
    let mut best = vec![vec![(W::zero(), Step::Start); n]];
    for set in 1..1usize << others.len() {
        let mut row = vec![(W::GREATEST, Step::Start); n];
        if set.is_power_of_two() {
            row[others[set.ilog2() as usize]].0 = W::zero();
        }
        let rest = set & (set - 1);
        for part in std::iter::successors(Some(rest), |part| Some(part.wrapping_sub(1) & rest))
            .take_while(|&part| part > 0)
        {
            for ((known, a), b) in row.iter_mut().zip(&best[part]).zip(&best[set ^ part]) {
                if sum(a.0, b.0) < known.0 {
                    *known = (sum(a.0, b.0), Step::Join(part as u32));
                }
            }
        }
        let mut heap: BinaryHeap<_> =
            (0..n).map(|vertex| Reverse((row[vertex].0, vertex))).collect();
        while let Some(Reverse((cost, from))) = heap.pop() {
            if cost > row[from].0 {
                continue;
            }
            for edge in graph.edges_from(from) {
                if sum(cost, edge.weight) < row[edge.to].0 {
                    row[edge.to] = (sum(cost, edge.weight), Step::Walk(edge.id as u32));
                    heap.push(Reverse((row[edge.to].0, edge.to)));
                }
            }
        }
        best.push(row);
    }
    let (mut edges, mut parts, mut joined) =
        (Vec::new(), vec![(best.len() - 1, last)], UnionFind::new(n));
    while let Some((set, vertex)) = parts.pop() {
        match best[set][vertex] {
            (cost, _) if cost == W::GREATEST => return None,
            (_, Step::Start) => {}
            (_, Step::Join(part)) => {
                parts.extend([(part as usize, vertex), (set ^ part as usize, vertex)])
            }
            (_, Step::Walk(id)) => {
                // Edges that weigh nothing may come twice.
                let edge = graph.edge(id as usize);
                edges.extend(joined.union(edge.from, edge.to).then_some(edge));
                parts.push((set, edge.from ^ edge.to ^ vertex));
            }
        }
    }
    Some(edges)
}
