//! Shortest paths where weights may be negative.
//!
//! Verified by `boj/11404`.
//!
//! Both searches stop as soon as a negative cycle shows, so one cannot make a distance overflow.
//!
//! ```
//! use algo_graph::{Graph, bellman_ford, floyd_warshall};
//!
//! let graph = Graph::directed(3, [(0, 1, 4), (1, 2, -3)]);
//! assert_eq!(bellman_ford(&graph, [0]).unwrap().distance(2), Some(1));
//! assert_eq!(floyd_warshall(&graph).unwrap()[1], [None, Some(0), Some(-3)]);
//! assert!(bellman_ford(&Graph::directed(2, [(0, 1, 1), (1, 0, -2)]), [0]).is_none());
//! ```

use super::shortest_paths::total;
use crate::{Adjacency, ShortestPaths};
use algo_algebra::{Bounded, Ring, accelerated};
use std::collections::VecDeque;

/// Returns the shortest paths from `sources`, or `None` if they reach a negative cycle, in O(nm).
/// A negative undirected edge is such a cycle.
///
/// # Panics
/// If a source is not a vertex, or a sum of weights overflows.
#[doc(alias = "SPFA")]
#[doc(alias = "negative cycle")]
#[doc(alias = "벨만-포드")]
#[track_caller]
pub fn bellman_ford<W: Ring + Bounded>(
    graph: &(impl Adjacency<W> + ?Sized),
    sources: impl IntoIterator<Item = usize>,
) -> Option<ShortestPaths<W>> {
    let graph = &*graph.to_graph();
    let n = graph.vertex_count();
    let (mut paths, sources) = ShortestPaths::<W>::start(n, sources);
    let (mut queued, mut steps) = (vec![false; n], vec![0; n]);
    sources.iter().for_each(|&v| queued[v] = true);
    let mut queue = VecDeque::from(sources);
    while let Some(from) = queue.pop_front() {
        queued[from] = false;
        for edge in graph.edges_from(from) {
            if paths.improve(from, edge.to, total(paths.distances[from], edge.weight)) {
                // A walk of n edges repeats a vertex, and was the shorter for it.
                steps[edge.to] = steps[from] + 1;
                if steps[edge.to] == n {
                    return None;
                }
                if !std::mem::replace(&mut queued[edge.to], true) {
                    queue.push_back(edge.to);
                }
            }
        }
    }
    Some(paths)
}

/// Returns the distance `[from][to]` for all pairs, or `None` if there is a negative cycle, in
/// O(n³ + m).
///
/// # Panics
/// If a sum of weights overflows.
#[doc(alias = "APSP")]
#[doc(alias = "플로이드-워셜")]
#[track_caller]
pub fn floyd_warshall<W: Ring + Bounded>(
    graph: &(impl Adjacency<W> + ?Sized),
) -> Option<Vec<Vec<Option<W>>>> {
    let graph = &*graph.to_graph();
    let n = graph.vertex_count();
    let lower = |known: &mut W, other: W| *known = if other < *known { other } else { *known };
    let (mut table, mut onward) = (vec![W::GREATEST; n * n], vec![W::GREATEST; n]);
    (0..n).for_each(|vertex| table[vertex * n + vertex] = W::zero());
    for edge in graph.edges() {
        lower(&mut table[edge.from * n + edge.to], edge.weight);
        if !graph.is_directed() {
            lower(&mut table[edge.to * n + edge.from], edge.weight);
        }
    }
    let mut fits = true;
    let finished = accelerated(
        #[inline(always)]
        || {
            for via in 0..n {
                onward.copy_from_slice(&table[via * n..][..n]);
                if onward[via] < W::zero() {
                    return None;
                }
                let (mut least, mut most) = (W::zero(), W::zero());
                for &second in onward.iter().filter(|&&second| second != W::GREATEST) {
                    lower(&mut least, second);
                    most = if second > most { second } else { most };
                }
                for row in table.chunks_exact_mut(n).filter(|row| row[via] != W::GREATEST) {
                    let first = row[via];
                    // Checking the two extreme sums keeps the inner loop free of checks.
                    let extreme = if first < W::zero() { least } else { most };
                    fits = W::checked_sum(first, extreme).is_some_and(|sum| sum != W::GREATEST);
                    fits.then_some(())?;
                    for (known, &second) in row.iter_mut().zip(&onward) {
                        lower(known, if second == W::GREATEST { second } else { first + second });
                    }
                }
            }
            Some(())
        },
    );
    assert!(fits, "a distance overflows: use a wider type for the weights");
    finished?;
    let reached = |&distance: &W| (distance != W::GREATEST).then_some(distance);
    Some(table.chunks(n.max(1)).map(|row| row.iter().map(reached).collect()).collect())
}
