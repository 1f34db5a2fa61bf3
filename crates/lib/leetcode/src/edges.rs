//! LeetCode's rows of `i32` as the edges that graphs and trees are made from.

/// Returns the rows `[u, v, ..]` as edges between vertices from 0, in O(m).
///
/// `first` is the number that the problem gives its first vertex: 0 or 1.
///
/// ```
/// let roads = vec![vec![1, 2], vec![3, 1]];
/// assert_eq!(algo_leetcode::edges(&roads, 1), [(0, 1), (2, 0)]);
/// ```
///
/// # Panics
/// If a row has fewer than two items, or a vertex is below `first`.
#[doc(alias = "adjacency list", alias = "간선")]
#[track_caller]
pub fn edges(rows: &[Vec<i32>], first: i32) -> Vec<(usize, usize)> {
    let mut edges = Vec::with_capacity(rows.len());
    for row in rows {
        assert!(
            row.len() >= 2 && row[0].min(row[1]) >= first,
            "{row:?} is no edge between vertices from {first}"
        );
        edges.push(((row[0] - first) as usize, (row[1] - first) as usize));
    }
    edges
}

/// Returns the rows `[u, v, weight, ..]` as weighted edges between vertices from 0, in O(m).
///
/// The weights become `i64`, so that sums of them fit. `first` is as for [`edges`].
///
/// ```
/// let flights = vec![vec![0, 2, 500]];
/// assert_eq!(algo_leetcode::weighted_edges(&flights, 0), [(0, 2, 500)]);
/// ```
///
/// # Panics
/// If a row has fewer than three items, or a vertex is below `first`.
#[track_caller]
pub fn weighted_edges(rows: &[Vec<i32>], first: i32) -> Vec<(usize, usize, i64)> {
    assert!(rows.iter().all(|row| row.len() >= 3), "an edge has no weight");
    edges(rows, first).into_iter().zip(rows).map(|((u, v), row)| (u, v, row[2].into())).collect()
}
