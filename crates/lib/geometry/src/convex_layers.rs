//! Peeling convex hulls off a set of points.

use crate::{LowerHull, Point};
use algo_sequence::Compression;

/// Returns, for each point, how many hulls are peeled off before it is on one, in O(n log² n). A
/// point inside an edge is on the hull. Coordinates must be within ±2^40.
///
/// ```
/// let points = [(0, 0), (4, 0), (1, 1), (0, 4), (2, 2)].map(|(x, y)| algo_geometry::Point::new(x, y));
/// assert_eq!(algo_geometry::convex_layers(&points), [0, 0, 1, 0, 0]);
/// ```
#[doc(alias = "onion peeling")]
#[doc(alias = "볼록 껍질 층")]
#[doc(alias = "양파 껍질")]
pub fn convex_layers(points: &[Point]) -> Vec<usize> {
    let ranks = Compression::new(points.iter().copied());
    let mirrored = |indices: &[usize]| -> Vec<usize> {
        indices.iter().map(|index| ranks.len() - 1 - index).collect()
    };
    // The upper hull is the lower one after half a turn.
    let mut lower = LowerHull::new(ranks.sorted().to_vec());
    let mut upper = LowerHull::new(ranks.sorted().iter().rev().map(|&point| -point).collect());
    let mut layers = vec![0; ranks.len()];
    for layer in 0.. {
        let border = [lower.border(), mirrored(&upper.border())].concat();
        if border.is_empty() {
            break;
        }
        border.iter().for_each(|&index| layers[index] = layer);
        lower.remove(&border);
        upper.remove(&mirrored(&border));
    }
    points.iter().map(|point| layers[ranks.rank(point)]).collect()
}
