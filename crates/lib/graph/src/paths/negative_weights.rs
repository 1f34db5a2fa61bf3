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
use crate::{Adjacency, Edge, ShortestPaths};
use algo_algebra::{Bounded, Ring, accelerated, hidden_zero};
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
    let lesser = |a: W, b: W| if b < a { b } else { a };
    // Rows are padded to whole vectors.
    let width = n / 4 * 4 + 4;
    let mut table = vec![W::GREATEST; (n + 1) * width];
    let (onward, table) = table.split_at_mut(width);
    (0..n).for_each(|vertex| table[vertex * width + vertex] = W::zero());
    for Edge { from, to, weight, .. } in graph.edges() {
        table[from * width + to] = lesser(table[from * width + to], weight);
        if !graph.is_directed() {
            table[to * width + from] = table[from * width + to];
        }
    }
    let fits = accelerated(
        #[inline(always)]
        || {
            let zero = hidden_zero::<W>();
            for via in 0..n {
                onward.copy_from_slice(&table[via * width..][..width]);
                if onward[via] < W::zero() {
                    return None;
                }
                let (mut least, mut most) = (W::zero(), W::zero());
                for &second in &*onward {
                    let second = if second == W::GREATEST { W::zero() } else { second };
                    least = lesser(least, second);
                    most = if second > most { second } else { most };
                }
                for row in table.chunks_mut(width).filter(|row| row[via] != W::GREATEST) {
                    let first = row[via];
                    // Checking the two extreme sums keeps the inner loop free of checks.
                    let extreme = if first < W::zero() { least } else { most };
                    if W::checked_sum(first, extreme).unwrap_or(W::GREATEST) == W::GREATEST {
                        return Some(false);
                    }
                    for (known, &second) in row.iter_mut().zip(&*onward) {
                        let through = if second == W::GREATEST { second } else { first + second };
                        *known = lesser(*known, through) + zero;
                    }
                }
            }
            Some(true)
        },
    )?;
    assert!(fits, "a distance overflows: use a wider type for the weights");
    let reached = |&distance: &W| (distance != W::GREATEST).then_some(distance);
    Some(table.chunks(width).map(|row| row[..n].iter().map(reached).collect()).collect())
}
