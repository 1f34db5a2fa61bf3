//! Minimum spanning trees of points, among few candidate edges.
//!
//! Verified by `library-checker/manhattanmst`.
//!
//! ```
//! use algo_geometry::{Point, euclidean_mst, manhattan_mst};
//!
//! let points = [(0, 0), (3, 3), (5, 0)].map(|(x, y)| Point::new(x, y));
//! assert_eq!((euclidean_mst(&points), manhattan_mst(&points)), (vec![(1, 2), (0, 1)], vec![(0, 2), (1, 2)]));
//! ```

use crate::{Point, delaunay_edges};
use algo_structures::UnionFind;
use std::collections::BTreeMap;

/// Returns the index pairs of a shortest tree through `points`, shortest first, in O(n log n).
/// Coordinates must be within ±10^9.
#[doc(alias = "Euclidean minimum spanning tree")]
#[doc(alias = "EMST")]
#[doc(alias = "유클리드 MST")]
pub fn euclidean_mst(points: &[Point]) -> Vec<(usize, usize)> {
    lightest_tree(points, delaunay_edges(points), |step| step.dot(step) as u64)
}

/// As [`euclidean_mst`], for distances along the axes, in O(n log n).
#[doc(alias = "rectilinear minimum spanning tree")]
#[doc(alias = "맨해튼 MST")]
pub fn manhattan_mst(points: &[Point]) -> Vec<(usize, usize)> {
    // A point needs only its nearest neighbour in each eighth of the plane.
    let mut edges = Vec::new();
    for octant in 0..4 {
        let turned =
            points.iter().map(|&Point { x, y }| [(x, y), (y, x), (-y, x), (x, -y)][octant]);
        let mut order: Vec<_> = turned.zip(0..).collect();
        order.sort_unstable_by_key(|&((x, y), index)| (x + y, index));
        // By y, the points that have no neighbour yet.
        let mut waiting = BTreeMap::<i64, (i64, usize)>::new();
        for ((x, y), index) in order {
            while let Some((&below, &(_, other))) =
                waiting.range(..=y).next_back().filter(|(_, entry)| entry.0 <= x - y)
            {
                edges.push((index.min(other), index.max(other)));
                waiting.remove(&below);
            }
            waiting.insert(y, (x - y, index));
        }
    }
    lightest_tree(points, edges, |step| step.x.unsigned_abs() + step.y.unsigned_abs())
}

fn lightest_tree(
    points: &[Point],
    edges: Vec<(usize, usize)>,
    length: impl Fn(Point) -> u64,
) -> Vec<(usize, usize)> {
    let mut edges: Vec<_> = edges
        .into_iter()
        .map(|(a, b)| (length(points[a] - points[b]), a as u32, b as u32))
        .collect();
    edges.sort_unstable();
    let mut trees = UnionFind::new(points.len());
    edges
        .into_iter()
        .map(|(_, a, b)| (a as usize, b as usize))
        .filter(|&(a, b)| trees.union(a, b))
        .collect()
}
